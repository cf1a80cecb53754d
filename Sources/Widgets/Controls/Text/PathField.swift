import Glibc

/// A path, which Tab completes as a shell does. Its value is absolute, from the working folder, with `~` expanded.
///
///     let key = PathField("Key file", text: "~/.ssh/", rules: [.required, .exists(.file)])
public final class PathField: LineField<String> {
    private nonisolated static let queue = DispatchQueue(label: "folders")

    /// Creates a path field.
    public init(_ label: String, text: String = "", rules: [Rule<String>] = []) {
        super.init(label, text: text, blank: "", format: PathFormat(), rules: rules)
        let completer = Completer(lastWord: Self.name)
        self.completer = completer
        valueNode.load(
            completer.suggestions, using: [],
            about: { [weak self] in completer.isActive ? self?.listing : nil }
        ) { listing, clock in
            clock.waiting(
                for: Producer<SortedWords, Refusal>.job(on: Self.queue) { SortedWords(Self.read(listing)) })
        }
    }

    override var gloss: String? {
        value == text || value + "/" == text ? nil : value.fitted(to: 200, keeping: .max).text
    }

    /// The folder that is being typed in, and then a dot if its hidden files are meant.
    private var listing: String? {
        let name = Self.name(in: text)
        let folder = String(text.unicodeScalars.dropLast(name.unicodeScalars.count))
        guard let path = try? PathFormat().value(from: folder + "."), !text.isEmpty else { return nil }
        return path + (name.hasPrefix(".") ? "/." : "/")
    }

    private static func name(in text: String) -> String {
        String(
            Substring(
                text.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).last
                    ?? text[...].utf8))
    }

    /// A folder's name ends in a slash. One that is not text on one line could not be typed, and is left out.
    private nonisolated static func read(_ listing: String) -> [String] {
        guard let folder = opendir(listing) else { return [] }
        defer { closedir(folder) }
        var names: [String] = []
        let wantsHidden = listing.hasSuffix(".")
        while let entry = readdir(folder) {
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            guard let name = String(validatingCString: start.assumingMemoryBound(to: CChar.self)),
                name != ".", name != "..",
                name.hasPrefix(".") == wantsHidden, !name.hasLineBreak
            else { continue }
            var status = stat()
            let kind = Int(entry.pointee.d_type)
            let isFolder =
                kind == DT_DIR
                || kind != DT_REG && fstatat(dirfd(folder), name, &status, 0) == 0
                    && status.st_mode & S_IFMT == S_IFDIR
            names.append(isFolder ? name + "/" : name)
        }
        return names
    }
}
