import Matching

/// A list in plain mode: numbered lines, a screenful at a time, and the reading of an answer to them.
@MainActor struct NumberedList {
    enum Reading {
        case chosen([Int])
        /// Some lines to say before asking again.
        case listing([String])
        case refused(String)
    }

    static let more = "+"
    /// Looking through a longer list for rival numbers would hold up its question.
    private static let mostNumbered = 10_000

    private let list: any PlainList
    private let pageSize: Int
    /// False where a number could be read in two ways.
    private let isNumbered: Bool
    /// The options that are being listed, and how many of them have been.
    private var listed: [Int]?
    private var saidCount = 0

    init(_ list: any PlainList, rows: Int) {
        self.list = list
        pageSize = max(rows - 4, 5)
        isNumbered = list.optionCount <= Self.mostNumbered && !Self.hasRivalNumbers(list)
    }

    var hint: String {
        guard list.takesSeveral else { return isNumbered ? "number or name" : "name" }
        return (isNumbered ? "numbers or names" : "names") + " with commas between"
    }

    var size: String {
        (list.optionCount == 1 ? "1 option" : "\(list.optionCount) options")
            + (isNumbered ? "" : ", not numbered")
    }

    mutating func nextPage() -> [String] {
        let count = listed?.count ?? list.optionCount
        guard count > 0 else { return ["There are no options."] }
        if saidCount >= count { saidCount = 0 }
        let page = saidCount..<min(saidCount + pageSize, count)
        saidCount = page.upperBound
        let rest =
            count > saidCount ? ["\(count - saidCount) more: type \(Self.more), or a part of a name."] : []
        return page.map { line(for: listed?[$0] ?? $0) } + rest
    }

    mutating func read(_ answer: String) -> Reading {
        let isName = { [list] (name: String) in !list.optionList.indices(named: name).isEmpty }
        if answer.trimmingSpaces == Self.more && !isName(answer) { return .listing(nextPage()) }
        var chosen: [Int] = []
        for name in list.takesSeveral ? answer.splitAtCommas(isName: isName) : [answer] {
            let candidates = candidates(for: name.trimmingSpaces)
            guard let only = candidates.first else {
                return .refused(absence(of: name))
            }
            guard candidates.count == 1 else {
                (listed, saidCount) = (candidates, 0)
                return .listing(["Not chosen yet. '\(name.trimmingSpaces)' could be:"] + nextPage())
            }
            chosen.append(only)
        }
        return .chosen(chosen)
    }

    /// Whether an option's value or label starts with the number of another, as in "2" or "2 GB".
    private static func hasRivalNumbers(_ list: any PlainList) -> Bool {
        let numbers = 1..<list.optionCount + 1
        return numbers.contains { own in
            let option = list.option(at: own - 1)
            return [option.value, option.label].contains { name in
                let name = name.trimmingSpaces
                let number = Int(name) ?? Int(Substring(name.utf8.prefix { $0.isASCIIDigit }))
                return number.map { $0 != own && numbers.contains($0) } == true
            }
        }
    }

    /// Whether some text is more likely a slip for an option's number than a part of a name.
    private func isShortNumber(_ text: String) -> Bool {
        Int(text) != nil && text.count <= (isNumbered ? String(list.optionCount).count + 1 : 2)
    }

    private func candidates(for name: String) -> [Int] {
        if isNumbered, let number = Int(name), number >= 1, number <= list.optionCount { return [number - 1] }
        let named = list.optionList.indices(meantBy: name)
        guard named.isEmpty, !isShortNumber(name) else { return named }
        let part = Query.fold(name)
        return (0..<list.optionCount).filter { Query.fold(list.option(at: $0).label).contains(bytesOf: part) }
    }

    private func absence(of name: String) -> String {
        guard isShortNumber(name.trimmingSpaces) else { return list.optionList.absence(of: name).description }
        return "'\(name.trimmingSpaces)' is not an option; "
            + (isNumbered ? "the numbers go from 1 to \(list.optionCount)" : "type a name")
    }

    private func line(for index: Int) -> String {
        let option = list.option(at: index)
        let label = option.label.abbreviated(to: 400)
        // With no numbers, only their values tell equal labels apart.
        let value = option.value == option.label ? "" : " (value \(option.value.abbreviated(to: 400)))"
        return (isNumbered ? "\(index + 1). \(label)" : label + value)
            + (option.description.isEmpty ? "" : ": \(option.description)")
            + (option.isDisabled ? " (unavailable)" : "")
    }
}
