Screenshot gallery-empty.txt
Type "ada" Sleep 1s Tab Type "secret" Tab Type "200" Tab Right Tab 2 Down Space Screenshot gallery-list.txt
Resize 40 60 Screenshot gallery-narrow.txt
