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

/// The sizes past which input is refused.
public enum Limits {
    /// The most UTF-8 bytes that one field holds: 1 MiB.
    public static let fieldBytes = 1 << 20

    static let fieldRefusal = "too long: a field holds at most 1 MiB"
}
