/// A virtual scheduler's clock and its actions, in a binary heap from which any can be removed.
struct Agenda {
    struct Job {
        let action: () -> Void
        let interval: TimeSpan?
        var heapIndex: Int
    }

    private struct Entry {
        let date: Instant
        let id: Int

        func precedes(_ other: Entry) -> Bool { (date.elapsed, id) < (other.date.elapsed, other.id) }
    }

    private(set) var now = Instant()
    private var heap: [Entry] = []
    private var jobs: [Int: Job] = [:]
    private var lastID = 0

    var nextDate: Instant? { heap.first?.date }

    mutating func add(_ action: @escaping () -> Void, at date: Instant, interval: TimeSpan?) -> Int {
        lastID += 1
        jobs[lastID] = Job(action: action, interval: interval, heapIndex: heap.count)
        heap.append(Entry(date: max(date, now), id: lastID))
        settle(heap.count - 1)
        return lastID
    }

    mutating func remove(_ id: Int) -> Job? {
        guard let job = jobs.removeValue(forKey: id) else { return nil }
        let last = heap.removeLast()
        if last.id != id {
            place(last, at: job.heapIndex)
            settle(job.heapIndex)
        }
        return job
    }

    /// Moves the clock to the next action and returns it, or to `limit` if none is due by then.
    mutating func takeNext(dueBy limit: Instant) -> (() -> Void)? {
        guard let next = heap.first, next.date <= limit, let job = jobs[next.id] else {
            now = max(now, limit)
            return nil
        }
        now = max(now, next.date)
        guard let interval = job.interval else { return remove(next.id)?.action }
        heap[0] = Entry(date: next.date.advanced(by: interval), id: next.id)
        settle(0)
        return job.action
    }

    private mutating func place(_ entry: Entry, at index: Int) {
        heap[index] = entry
        jobs[entry.id]?.heapIndex = index
    }

    /// Moves an entry up or down to where it belongs.
    private mutating func settle(_ start: Int) {
        let entry = heap[start]
        var index = start
        while index > 0, entry.precedes(heap[(index - 1) / 2]) {
            place(heap[(index - 1) / 2], at: index)
            index = (index - 1) / 2
        }
        while let child = earlierChild(of: index), heap[child].precedes(entry) {
            place(heap[child], at: index)
            index = child
        }
        place(entry, at: index)
    }

    private func earlierChild(of index: Int) -> Int? {
        let (left, right) = (2 * index + 1, 2 * index + 2)
        guard left < heap.count else { return nil }
        return right < heap.count && heap[right].precedes(heap[left]) ? right : left
    }
}
