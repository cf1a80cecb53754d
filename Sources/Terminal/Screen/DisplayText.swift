extension String {
    /// How many columns the text takes on a terminal.
    public var displayWidth: Int {
        var width = 0
        forEachCell {
            width += Int($0.width)
            return true
        }
        return width
    }

    /// The text as it is safe to print: with no control character, so it cannot command a terminal.
    public var printable: String {
        var text = ""
        forEachCell {
            $0.write(to: &text)
            return true
        }
        return text
    }

    /// Breaks the text into lines no wider than `width`, at spaces where it can.
    public func wrapped(to width: Int) -> [String] {
        guard width > 0 else { return [] }
        // No text is wider than its bytes are many.
        if utf8.count <= width, utf8.allSatisfy({ $0 >= 0x20 }) { return [self] }
        return split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).flatMap {
            $0.wrappedParagraph(to: width)
        }
    }

    /// The text, cut short with an ellipsis if it is wider than `width`.
    package func truncated(to width: Int) -> String {
        guard utf8.count > width, self[...].end(fitting: width) < endIndex else { return self }
        return self[..<self[...].end(fitting: width - 1)] + "…"
    }
}

extension Character {
    package var displayWidth: Int { utf8.count == 1 ? 1 : String(self).displayWidth }
}

extension Substring {
    /// Where the longest beginning that fits in `width` columns ends.
    func end(fitting width: Int) -> Index {
        var used = 0
        return firstIndex {
            used += $0.displayWidth
            return used > width
        } ?? endIndex
    }

    fileprivate func wrappedParagraph(to width: Int) -> [String] {
        var lines: [String] = []
        var rest = self
        while case let limit = rest.end(fitting: width), limit < rest.endIndex {
            let space = rest[...limit].lastIndex(of: " ")
            let cut = space ?? Swift.max(limit, rest.index(after: rest.startIndex))
            lines.append(String(rest[..<cut]))
            rest = rest[cut...].dropFirst(space == nil ? 0 : 1)
        }
        return lines + [String(rest)]
    }
}
