import Glibc

extension String {
    /// Text from the system that is to be part of a result. Repaired, it would be another name or another answer.
    package init(exactly bytes: UnsafePointer<CChar>, called name: String) throws(Refusal) {
        guard let text = String(validatingCString: bytes) else { throw Refusal("\(name) is not UTF-8 text") }
        self = text
    }

    /// The exact value of an environment variable, or `nil` if it is unset or empty.
    package init?(variable name: String) throws(Refusal) {
        guard let bytes = getenv(name), bytes.pointee != 0 else { return nil }
        try self.init(exactly: bytes, called: "$\(name)")
    }
}
