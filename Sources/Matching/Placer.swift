/// Finds the cheapest way to place a word in a label that holds it. It keeps its scratch space between labels.
struct Placer: ~Copyable {
    /// In a longer label a broken word is weighed only in this many bytes, up to where it is first complete.
    /// That keeps the work linear. A word spread wider than that takes its earliest letters.
    static var window: Int { 1024 }
    private static var impossible: Int { 1 << 40 }

    /// The cheapest way to have one letter at one position.
    private struct Step {
        let start: Int
        let cost: Int
        /// The step of the letter before.
        let previous: Int
    }

    private var steps = UnsafeMutableBufferPointer<Step>(start: nil, count: 0)

    deinit { steps.deallocate() }

    /// Returns the cost, and visits the position of each letter, in any order.
    @inline(__always)
    mutating func place(_ word: Word, costs: Costs, isCancelled: () -> Bool, visit: (Int) -> Void = { _ in })
        -> Int
    {
        let run = Self.cheapestRun(of: word, costs: costs, isCancelled: isCancelled)
        // No placement with a gap can cost less than the gap, which spares most labels the full search.
        if run.cost > Costs.gap {
            let broken = cheapestSteps(of: word, costs: costs)
            if broken.cost < run.cost {
                var step = broken.last
                while step >= 0 {
                    visit(steps[step].start)
                    step = steps[step].previous
                }
                return broken.cost
            }
        }
        guard run.cost < Self.impossible else {
            _ = word.appears(in: costs.text, visit: visit)
            return Self.impossible
        }
        for letter in word.letters { visit(run.start &+ letter.start) }
        return run.cost
    }

    @inline(__always)
    private static func cheapestRun(of word: Word, costs: Costs, isCancelled: () -> Bool) -> (
        cost: Int, start: Int
    ) {
        var best = (cost: impossible, start: 0)
        var hasGivenUp = false
        costs.text.forEachPosition { offset in
            if offset > 0, offset.isMultiple(of: bytesBetweenCancellationChecks) {
                hasGivenUp = isCancelled()
            }
            return hasGivenUp ? 0 : word.positions(of: word.whole, in: costs.text, at: offset)
        } _: { start in
            let cost = costs.ofStart(at: start) &+ costs.ofEnd(at: start &+ word.bytes.count)
            if cost < best.cost { best = (cost, start) }
        }
        return best
    }

    /// Dynamic programming over only the positions where each letter occurs.
    private mutating func cheapestSteps(of word: Word, costs: Costs) -> (cost: Int, last: Int) {
        let window = Self.window(for: word, in: costs.text)
        let text = costs.text[0..<window.upperBound]
        reserve(word.letters.count * window.count)
        let steps = steps

        var row = 0..<0
        var previousLength = 0
        for letter in word.letters {
            var count = row.upperBound
            var unread = row.lowerBound
            // Of the steps that end before here, the best to jump from, with its cost less its end.
            var jump = (cost: Self.impossible, step: -1)
            let first = row.isEmpty ? window.lowerBound : steps[row.lowerBound].start &+ previousLength
            text.forEachPosition(from: first) {
                word.positions(of: letter, in: text, at: $0)
            } _: { start in
                while unread < row.upperBound, steps[unread].start &+ previousLength < start {
                    let cost = steps[unread].cost &- steps[unread].start &- previousLength
                    if cost <= jump.cost { jump = (cost, unread) }
                    unread &+= 1
                }
                let arrival = row.isEmpty ? 0 : jump.cost &+ start &+ Costs.gap
                var step = Step(start: start, cost: arrival &+ costs.ofStart(at: start), previous: jump.step)
                if unread < row.upperBound, steps[unread].start &+ previousLength == start,
                    steps[unread].cost <= step.cost
                {
                    step = Step(start: start, cost: steps[unread].cost, previous: unread)
                }
                steps[count] = step
                count &+= 1
            }
            row = row.upperBound..<count
            if row.isEmpty { break }
            previousLength = letter.count
        }

        var best = (cost: Self.impossible, last: -1)
        for last in row {
            let cost = steps[last].cost &+ costs.ofEnd(at: steps[last].start &+ previousLength)
            if cost < best.cost { best = (cost, last) }
        }
        return best
    }

    @inline(__always)
    private static func window(for word: Word, in text: Text) -> Range<Int> {
        guard text.count > window else { return 0..<text.count }
        var last = 0
        _ = word.appears(in: text) { last = $0 }
        let end = max(last + word.letters[word.letters.count - 1].count, window)
        return end - window..<end
    }

    private mutating func reserve(_ count: Int) {
        guard count > steps.count else { return }
        steps.deallocate()
        steps = .allocate(capacity: 2 * count)
    }
}
