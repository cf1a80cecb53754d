/// Words in the order of their bytes, so that those with one beginning stand together.
package struct SortedWords: Sendable {
    private let words: [String]

    package init(_ words: [String] = []) {
        self.words = words.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    }

    package func starting(with prefix: String) -> ArraySlice<String> {
        let start = count { $0.utf8.lexicographicallyPrecedes(prefix.utf8) }
        let end = count {
            $0.utf8.prefix(prefix.utf8.count).lexicographicallyPrecedes(prefix.utf8)
                || $0.utf8.starts(with: prefix.utf8)
        }
        return words[start..<end]
    }

    /// How many words at the start pass a test, by bisection.
    private func count(while isEarly: (String) -> Bool) -> Int {
        var (low, high) = (0, words.count)
        while low < high {
            let middle = (low + high) / 2
            if isEarly(words[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}

/// What a text field's text may be completed to.
@MainActor package final class Suggestions {
    package var words = SortedWords()
    package private(set) var isLoading = false
    /// Called, once the change has settled, when words have come or gone.
    package var onChange: () -> Void = {}

    package init() {}

    func update(_ newWords: SortedWords?, isLoading: Bool) {
        words = newWords ?? SortedWords()
        guard exchange(&self.isLoading, with: isLoading) != isLoading else { return }
        Propagation.whenSettled { [weak self] in self?.onChange() }
    }
}
