/// What is wrong with a file, and where.
public struct FileFault: Error, Equatable, CustomStringConvertible {
    /// The file, the place and the cause, as a compiler would put them.
    public let description: String

    package init(_ path: String, line: Int? = nil, column: Int? = nil, _ cause: String) {
        description =
            ([path] + [line, column].compactMap { $0?.description }).joined(separator: ":") + ": \(cause)"
    }

    package init(_ path: String, in bytes: [UInt8], at offset: Int, _ cause: String) {
        let before = bytes.prefix(offset)
        let lineStart = before.lastIndex(of: 0x0a).map { $0 + 1 } ?? 0
        let column = String(decoding: before[lineStart...], as: UTF8.self).count + 1
        self.init(path, line: before.count { $0 == 0x0a } + 1, column: column, cause)
    }
}
