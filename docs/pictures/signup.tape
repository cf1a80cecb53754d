Resize 17 80
Type "ada" Tab
Type "plum-Orb41" Tab
Type "plum-Orb" Sleep 1s
Screenshot signup.svg
