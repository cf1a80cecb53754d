/// A property of a control or a form, whose `$` form publishes its value now and after each change.
///
/// Unlike `@Published`, it has one way in. Whether a value comes by `=`, by a key or by `assign(to:)`, it is
/// shown and checked, and subscribers hear of it only then.
@MainActor @propertyWrapper public final class Property<Value> {
    /// The values of a `Property`. A value that one subscriber overwrites is not sent to the others.
    public struct Publisher: Signals.Publisher {
        /// The type of the values.
        public typealias Output = Value
        /// A property never fails.
        public typealias Failure = Never

        @usableFromInline let stream: PropertyStream<Value>
        fileprivate weak var property: Property?

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Value, Never>) {
            stream.receive(subscriber: subscriber)
        }
    }

    /// Where writes go. The owner decides what comes of them, and calls `store`.
    package var write: ((Value) -> Void)?
    /// Set by an owner whose subscribers may write other values back.
    var isSame: (Value, Value) -> Bool = { _, _ in false }
    @exclusivity(unchecked) @usableFromInline var current: Value
    @exclusivity(unchecked) private var storeCount = 0
    @exclusivity(unchecked) private var stream: PropertyStream<Value>?
    private var feeds: [AnyCancellable?] = []

    package init(_ value: Value) {
        current = value
    }

    /// The property's value.
    @inlinable public var wrappedValue: Value {
        get { current }
        set { set(newValue) }
    }

    /// The property's publisher. The setter exists only so that `assign(to: &$property)` compiles.
    public var projectedValue: Publisher {
        get {
            let stream = stream ?? PropertyStream(current)
            self.stream = stream
            return Publisher(stream: stream, property: self)
        }
        set {}
    }

    @usableFromInline func set(_ value: Value) {
        if let write { write(value) } else { store(value) }
    }

    package func store(_ value: Value) {
        current = value
        storeCount += 1
        stream?.announce(value)
    }

    fileprivate func follow(_ values: some Signals.Publisher<Value, Never>) {
        let place = feeds.firstIndex { $0 == nil } ?? feeds.count
        if place == feeds.count { feeds.append(nil) }
        feeds[place] = .nothing
        var last: (value: Value, storeCount: Int)?
        let take = { [weak self] (value: Value) in
            guard let self else { return }
            // A model that is bound both ways echoes what it sent, even after a subscriber has replaced that.
            if let last, last.storeCount == storeCount, isSame(last.value, value) { return }
            let countBefore = storeCount
            wrappedValue = value
            last = storeCount == countBefore ? nil : (value, storeCount)
        }
        let feed = values.sink(
            receiveCompletion: MainQueue.forwarding { [weak self] _ in self?.feeds[place] = nil },
            receiveValue: MainQueue.forwarding { take($0) })
        if feeds[place] != nil { feeds[place] = feed }
    }
}

extension Property.Publisher: @unchecked Sendable where Value: Sendable {}

extension Publisher where Failure == Never {
    /// Writes every value to a control's property, for as long as the control exists. The values may come
    /// from any thread.
    ///
    ///     model.$port.assign(to: &portField.$value)
    @MainActor public func assign(to property: inout Property<Output>.Publisher) {
        property.property?.follow(self)
    }
}
