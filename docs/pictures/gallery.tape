Type "ada" Sleep 1s Type "m" Backspace Sleep 1s
Tab 3 Right Tab 2 Down Space
Screenshot gallery.svg
