/// The sizes past which input is refused.
public enum Limits {
    /// The most UTF-8 bytes that one field holds: 1 MiB.
    public static let fieldBytes = 1 << 20

    package static let fieldRefusal = Refusal("too long: a field holds at most 1 MiB")
}
