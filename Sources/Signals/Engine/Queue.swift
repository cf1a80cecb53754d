/// A first-in, first-out ring that reuses its storage.
@usableFromInline struct Queue<Element> {
    @usableFromInline var slots: ContiguousArray<Element?> = []
    @usableFromInline var head = 0
    @usableFromInline var count = 0

    @inlinable init() {}

    @inlinable var isEmpty: Bool { count == 0 }
    @inlinable var first: Element? { isEmpty ? nil : slots[head] }
    @inlinable var elements: [Element] { (0..<count).compactMap { slots[slot(at: $0)] } }

    @inlinable mutating func append(_ element: Element) {
        if count == slots.count { grow() }
        slots[slot(at: count)] = element
        count += 1
    }

    @inlinable mutating func popFirst() -> Element? {
        guard !isEmpty else { return nil }
        let element = slots[head].take()
        head = slot(at: 1)
        count -= 1
        return element
    }

    /// The number of slots is a power of two.
    @inlinable func slot(at offset: Int) -> Int { (head &+ offset) & (slots.count &- 1) }

    @inlinable mutating func grow() {
        let spare = repeatElement(Element?.none, count: Swift.max(count, 1))
        slots = ContiguousArray(slots[head...]) + slots[..<head] + spare
        head = 0
    }
}
