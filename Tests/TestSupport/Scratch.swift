import Foundation

/// A temporary folder, removed when this is freed.
public final class Scratch: Sendable {
    /// The project's own folder.
    public static let projectRoot = URL(filePath: #filePath).appending(path: "../../..").standardized.path

    /// The folder.
    public let path = FileManager.default.temporaryDirectory.appending(path: "termform-\(UUID())").path

    /// Makes the folder.
    public init() throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
    }

    /// The path of a file in the folder.
    public subscript(name: String) -> String { "\(path)/\(name)" }

    /// Writes a file, and returns its path.
    @discardableResult
    public func write(_ name: String, _ text: String) throws -> String {
        try Data(text.utf8).write(to: URL(filePath: self[name]))
        return self[name]
    }

    /// The text of a file.
    public func read(_ name: String) throws -> String {
        String(decoding: try Data(contentsOf: URL(filePath: self[name])), as: UTF8.self)
    }
}
