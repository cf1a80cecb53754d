var bytesBetweenCancellationChecks: Int { 1 << 14 }

/// Judges labels against all the words of a phrase, which it borrows. Each thread needs its own.
///
/// Once cancelled it gives up on a long label, and its answers mean nothing.
struct Scorer: ~Copyable {
    let spelling: UnsafeBufferPointer<CaselessByte>
    private let words: UnsafeBufferPointer<Word>
    private var placer = Placer()

    init(_ phrase: Phrase) {
        spelling = phrase.spelling
        words = phrase.words
    }

    @inline(__always)
    func matches(_ text: Text, isCancelled: () -> Bool) -> Bool {
        for word in words {
            if !word.appears(in: text) { return false }
            if text.count > bytesBetweenCancellationChecks, isCancelled() { return false }
        }
        return true
    }

    /// The cost of a label that matches. Only an exact match is free.
    @inline(__always)
    mutating func cost(of text: Text, isCancelled: () -> Bool) -> Int {
        if spelling.count == text.count, zip(spelling, text.bytes).allSatisfy({ $0.matches($1) }) { return 0 }
        let costs = Costs(text)
        var total = 1
        for word in words {
            if text.count > bytesBetweenCancellationChecks, isCancelled() { break }
            total &+= placer.place(word, costs: costs, isCancelled: isCancelled)
        }
        return total
    }
}
