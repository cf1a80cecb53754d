/// Text that has been cut to fit, with an ellipsis wherever something was left out.
package struct FittedText {
    package let text: String
    /// Which scalars of the whole text are kept.
    fileprivate let kept: Range<Int>

    /// Where a scalar of the whole text is now, if it was kept.
    package func offset(of original: Int) -> Int? {
        kept.contains(original) ? original - kept.lowerBound + (kept.lowerBound > 0 ? 1 : 0) : nil
    }
}

extension String {
    /// The text cut to a width in such a way that the scalar at an offset, and a little after it, stays.
    package func fitted(to width: Int, keeping offset: Int) -> FittedText {
        guard utf8.count > width, self[...].end(fitting: width) < endIndex else {
            return FittedText(text: self, kept: 0..<utf8.count)
        }
        let scalars = unicodeScalars
        let wanted = Swift.min(offset, utf8.count) + 1 + width / 4
        let end = scalars.index(startIndex, offsetBy: wanted, limitedBy: endIndex) ?? endIndex
        var (start, used) = (end, end < endIndex ? 1 : 0)
        for character in self[..<end].reversed() {
            guard used + character.displayWidth < width else { break }
            used += character.displayWidth
            start = index(before: start)
        }
        let rest = String(self[start...]).truncated(to: start > startIndex ? width - 1 : width)
        let first = scalars.distance(from: startIndex, to: start)
        let count = rest.unicodeScalars.count - (rest.hasSuffix("…") ? 1 : 0)
        return FittedText(text: (start > startIndex ? "…" : "") + rest, kept: first..<first + count)
    }
}
