/// Something that the user did to the terminal.
public enum Input: Hashable, Sendable {
    /// A key was pressed.
    case key(Key)
    /// Text was pasted.
    case paste(String)
    /// The left mouse button was pressed.
    case click(Point)
    /// The wheel turned by a number of rows, downwards if it is positive.
    case scroll(Int)
    /// The window changed size.
    case resize(Size)
}
