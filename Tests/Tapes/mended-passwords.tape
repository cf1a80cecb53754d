Paste " alice " Tab
Type "password1" Tab
Expect "too easy to guess"
Type "password1" Tab Space Tab Enter
Expect "Password: too easy to guess"
Ctrl+W Type "plum-Orb41"
Expect "does not match"
Tab Ctrl+U Type "plum-Orb41" Tab 2 Enter
