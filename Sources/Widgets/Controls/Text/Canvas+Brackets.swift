extension Canvas {
    /// Draws the brackets of a one-line box, and then its contents. Plain text in it costs a byte a key.
    mutating func inBrackets(isFocused: Bool, draw: (inout Canvas) -> Void) {
        guard size.columns > 3 else { return draw(&self) }
        write("[", isFocused ? .focus : .quiet)
        write("]", column: size.columns - 1, isFocused ? .focus : .quiet)
        within(Rectangle(row: 0, column: 1, rows: 1, columns: size.columns - 2), draw: draw)
    }
}
