Type "root" Sleep 1s Tab 2 Type "short" Tab Type "other" Tab Screenshot new-account.txt
