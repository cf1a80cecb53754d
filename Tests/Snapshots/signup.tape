Screenshot signup-empty.txt
Type "ad" Sleep 1s Screenshot signup-short-name.txt
Type "min" Screenshot signup-checking.txt
Sleep 1s Tab Type "password1" Tab Type "pass" Tab Tab Enter Screenshot signup-refused.txt
Resize 12 40 Screenshot signup-small.txt
Resize 24 80 Ctrl+U Type "ada" Tab Ctrl+U Type "plum-Orb41" Tab Ctrl+U Type "plum-Orb41" Tab Space Tab Sleep 1s
Screenshot signup-ready.txt
Escape Screenshot signup-discard.txt
