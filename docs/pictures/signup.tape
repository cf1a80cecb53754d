Resize 20 80
Type "ada" Tab
Type "plum-Orb41" Tab
Type "plum-Orb41" Tab Space Tab Sleep 1s
Screenshot signup.svg
