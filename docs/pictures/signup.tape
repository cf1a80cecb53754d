# The README's animation. It stops before submitting, since its last screen is also the still picture.
Output signup.svg
Resize 18 80
Set TypingSpeed 110ms
Sleep 700ms

Type "admin" Sleep 1.7s Expect "taken"
Backspace@80ms 3 Type "a" Sleep 1.3s Expect "available"

Tab Type "password1" Sleep 1.7s Expect "too easy"
Ctrl+U Type "plum-Orb41" Sleep 700ms Expect "strong"
Tab Type@70ms "plum-Orb41" Sleep 400ms

Tab Sleep 300ms Space Sleep 400ms Tab Sleep 2s
