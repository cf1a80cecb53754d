# The 41-key scenario: a taken name, corrected, and then the rest.
Type "admin"
Sleep 499ms  Expect "checking"
Sleep 1ms    Expect "taken"
Backspace 5  Type "alice"
Expect not "taken"
Sleep 500ms  Expect "available"
Tab Type "plum-Orb41"
Tab Type "plum-Orb41"
Tab Space Tab
Expect "[ Sign up ]"
Enter
