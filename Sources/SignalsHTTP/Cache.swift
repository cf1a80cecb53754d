import Synchronization

/// An `APIClient`'s entries, by endpoint and by the type that they decode to.
struct Cache {
    let capacity: Int
    private var entries: [String: [Entry]] = [:]
    private var count = 0

    init(capacity: Int) {
        self.capacity = capacity
    }

    func entry(for endpoint: String, type: ObjectIdentifier, at now: Instant) -> Entry? {
        entries[endpoint]?.first { $0.type == type && !$0.hasExpired(at: now) }
    }

    mutating func entry<Value>(for endpoint: String, at now: Instant) -> (TypedEntry<Value>, isNew: Bool) {
        let type = ObjectIdentifier(Value.self)
        if let known = entry(for: endpoint, type: type, at: now) {
            return (unsafeDowncast(known, to: TypedEntry<Value>.self), false)
        }
        count += 1
        let entry = TypedEntry<Value>(number: count)
        entries[endpoint] = (entries[endpoint] ?? []).filter { $0.type != type } + [entry]
        if entries.count > capacity {
            // A quarter goes at once, so that each addition costs little.
            let oldest = entries.map { (endpoint: $0, number: $1.last?.number ?? 0) }.sorted {
                $0.number < $1.number
            }
            for (endpoint, _) in oldest.prefix(1 + capacity / 4) {
                entries[endpoint] = nil
            }
        }
        return (entry, true)
    }

    mutating func remove(_ endpoint: String?) -> [Entry] {
        guard let endpoint else { return exchange(&entries, with: [:]).values.flatMap { $0 } }
        return entries.removeValue(forKey: endpoint) ?? []
    }
}

class Entry: @unchecked Sendable {
    let number: Int
    let type: ObjectIdentifier
    let erasedState: AnyObject
    /// In nanoseconds on the client's clock. An entry does not expire while it loads.
    fileprivate let expiry = Atomic(Int.max)

    fileprivate init(number: Int, type: ObjectIdentifier, state: AnyObject) {
        erasedState = state
        self.number = number
        self.type = type
    }

    final func hasExpired(at now: Instant) -> Bool {
        now.elapsed.magnitude >= expiry.load(ordering: .relaxed)
    }

    func abandon() {}
}

/// While it loads, its request and it keep each other alive, so eviction never leaves a waiter without a reply.
final class TypedEntry<Value: Sendable>: Entry, @unchecked Sendable {
    let state = CurrentValueSubject<Resource<Value>, Never>(.loading)
    private let request = Mutex<AnyCancellable?>(nil)

    init(number: Int) {
        super.init(number: number, type: ObjectIdentifier(Value.self), state: state)
    }

    var abandonment: some Publisher<Int, Never> { state.count() }

    func hold(_ subscription: AnyCancellable) {
        request.withLock { $0 = subscription }
    }

    func settle(_ resource: Resource<Value>, until end: Instant) {
        expiry.store(end.elapsed.magnitude, ordering: .relaxed)
        state.send(resource)
    }

    override func abandon() {
        state.send(completion: .finished)
    }
}
