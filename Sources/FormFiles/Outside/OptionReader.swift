import Widgets

/// Reads options from JSON, or from a command's lines.
enum OptionReader {
    private static let limit = 100_000
    private static let limitRefusal = "has more than the limit of 100,000 options"

    /// A value that is given twice is a mistake in a file, and is passed over in a reply.
    static func options(in list: FileValue, mergingRepeats: Bool = false) throws(FileFault) -> [Choice<
        String
    >] {
        let items = try list.list()
        guard items.count <= limit else { throw list.fault(limitRefusal) }
        var (options, seen) = ([Choice<String>](), Set<String>(minimumCapacity: items.count))
        for (index, item) in items.enumerated() {
            let option =
                if let text = item.scalarText { Choice(text) } else {
                    try option(describedBy: list.item(at: index))
                }
            guard !option.value.isBlank, !option.value.hasLineBreak, !option.label.isBlank else {
                throw list.fault("an option must be one line, and not blank")
            }
            if seen.insert(option.value).inserted {
                options.append(option)
            } else if !mergingRepeats {
                throw list.fault("'\(option.value)' is given twice; keep one")
            }
        }
        return options
    }

    static func options(inLines text: String, hasColumns: Bool) throws(Refusal) -> [Choice<String>] {
        var (options, seen) = ([Choice<String>](), Set<String>())
        for bytes in text.utf8.split(separator: 0x0a) {
            let line = String(Substring(bytes.last == 0x0d ? bytes.dropLast() : bytes))
            let option = hasColumns ? Choice(columns: line) : Choice(line)
            guard !option.value.isBlank, seen.insert(option.value).inserted else { continue }
            guard options.count < limit else { throw Refusal("the list \(limitRefusal)") }
            options.append(option)
        }
        return options
    }

    private static func option(describedBy place: FileValue) throws(FileFault) -> Choice<String> {
        try place.allow(["value", "label", "description", "disabled"])
        return Choice(
            try place.required("value").text(), label: try place["label"]?.text(),
            description: try place["description"]?.text() ?? "",
            isDisabled: try place["disabled"]?.flag() ?? false)
    }
}

extension Choice<String> {
    /// Reads `value<TAB>label<TAB>description`, the last two optional.
    package init(columns line: String) {
        let parts = line.utf8.split(separator: 0x09, maxSplits: 2, omittingEmptySubsequences: false).map {
            String(Substring($0))
        }
        self.init(
            parts[0], label: parts.count > 1 && !parts[1].isEmpty ? parts[1] : nil,
            description: parts.count > 2 ? parts[2] : "")
    }
}
