Screenshot gallery-empty.txt
Type "ada" Sleep 1s Tab Type "secret" Tab Type "200" Tab Right Tab 2 Down Space Screenshot gallery-list.txt
Resize 40 60 Screenshot gallery-narrow.txt
Resize 30 80 Shift+Tab 3 Backspace Tab 6 Enter Type "n" Tab Tab Type "2027/3/4" Tab Type "two" Enter Type "lines" Tab Enter Type "a" Screenshot gallery-more.txt
