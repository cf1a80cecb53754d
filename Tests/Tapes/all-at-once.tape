# Enter comes before the name has been looked up, and twice.
Set TypingSpeed 0
Type "alice" Enter Type "plum-Orb41" Enter Type "plum-Orb41" Enter Space Enter
Enter 2
Expect "Waiting for a check"
