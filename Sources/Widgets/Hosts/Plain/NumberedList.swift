import Matching

/// A list in plain mode: numbered lines, a screenful at a time, and the reading of an answer to them.
@MainActor struct NumberedList {
    enum Reading {
        case chosen([Int])
        /// Some lines to say before asking again.
        case listing([String])
        case refused(String)
    }

    private static let more = "+"

    private let list: any PlainList
    private let pageSize: Int
    /// The options that are being listed, and how many of them have been.
    private var listed: [Int]?
    private var saidCount = 0

    init(_ list: any PlainList, rows: Int) {
        self.list = list
        pageSize = max(rows - 4, 5)
    }

    var hint: String { list.takesSeveral ? "numbers or names, with commas between" : "number or name" }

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
        let isName = { [list] (name: String) in !list.indices(named: name).isEmpty }
        if answer.trimmingSpaces == Self.more && !isName(answer) { return .listing(nextPage()) }
        var chosen: [Int] = []
        for name in list.takesSeveral ? answer.splitAtCommas(isName: isName) : [answer] {
            let candidates = candidates(for: name.trimmingSpaces)
            guard let only = candidates.first else {
                return .refused(list.optionList.absence(of: name).description)
            }
            guard candidates.count == 1 else {
                (listed, saidCount) = (candidates, 0)
                return .listing(["'\(name.trimmingSpaces)' could be:"] + nextPage())
            }
            chosen.append(only)
        }
        return .chosen(chosen)
    }

    /// A value wins over a number, a number over a label, and a label over a part of one.
    private func candidates(for name: String) -> [Int] {
        let named = list.optionList.indices(meantBy: name)
        if named.count == 1, list.option(at: named[0]).value == name { return named }
        if let number = Int(name), number >= 1, number <= list.optionCount { return [number - 1] }
        guard named.isEmpty else { return named }
        let part = Query.fold(name)
        return (0..<list.optionCount).filter { Query.fold(list.option(at: $0).label).contains(bytesOf: part) }
    }

    private func line(for index: Int) -> String {
        let option = list.option(at: index)
        return "\(index + 1). \(option.label.abbreviated(to: 400))"
            + (option.description.isEmpty ? "" : ": \(option.description)")
            + (option.isDisabled ? " (unavailable)" : "")
    }
}
