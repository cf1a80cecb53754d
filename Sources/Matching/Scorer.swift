/// Judges labels against all the words of a phrase, which it borrows. Each thread needs its own.
struct Scorer: ~Copyable {
    static var bytesBetweenCancellationChecks: Int { 1 << 14 }

    let spelling: UnsafeBufferPointer<CaselessByte>
    private let words: UnsafeBufferPointer<Word>
    private var placer = Placer()

    init(_ phrase: Phrase) {
        spelling = phrase.spelling
        words = phrase.words
    }

    @inline(__always)
    func matches(_ text: Text) -> Bool {
        for word in words where !word.appears(in: text) { return false }
        return true
    }

    /// The cost of a label that matches, or nil if cancelled. Only an exact match is free.
    @inline(__always)
    mutating func cost(of text: Text, isCancelled: () -> Bool) -> Int? {
        if spelling.count == text.count, zip(spelling, text.bytes).allSatisfy({ $0.matches($1) }) { return 0 }
        let costs = Costs(text)
        var total = 1
        for word in words {
            if text.count > Self.bytesBetweenCancellationChecks, isCancelled() { return nil }
            total &+= placer.place(word, costs: costs)
        }
        return total
    }
}
