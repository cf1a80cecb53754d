Type "f" Screenshot commit-message-filter.txt
Type "i" Enter Type "A" Tab Type "add a parser" Tab Space Screenshot commit-message-filled.txt
