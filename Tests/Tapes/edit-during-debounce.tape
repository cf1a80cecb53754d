# A verdict on "admi" must not let "admin" through.
Type "admi" Tab Type "plum-Orb41" Tab Type "plum-Orb41" Tab Space
Expect "[ Sign up ]"
Shift+Tab 3 Type "n"
Expect "┆ Sign up ┆"
Shift+Tab Enter
Sleep 1s
Expect "Username: taken"
Ctrl+U Type "alice" Shift+Tab Enter
