import Synchronization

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

        fileprivate let stream: Stream
        fileprivate weak var property: Property?

        /// Attaches a subscriber.
        public func receive(subscriber: some Subscriber<Value, Never>) {
            stream.subject.receive(subscriber: LatestOnly(subscriber, in: stream))
        }
    }

    fileprivate final class Stream: @unchecked Sendable {
        let subject: CurrentValueSubject<Edition, Never>
        let latest = Atomic(0)

        init(_ value: Value) {
            subject = CurrentValueSubject(Edition(number: 0, value: value))
        }
    }

    fileprivate struct Edition {
        let number: Int
        let value: Value
    }

    /// Without this, two properties that are bound to each other could pass old values back and forth for ever.
    private struct LatestOnly: Subscriber {
        let downstream: AnySubscriber<Value, Never>
        let stream: Stream

        init(_ downstream: some Subscriber<Value, Never>, in stream: Stream) {
            self.downstream = AnySubscriber(downstream)
            self.stream = stream
        }

        var combineIdentifier: CombineIdentifier { downstream.combineIdentifier }

        func receive(subscription: any Subscription) { downstream.receive(subscription: subscription) }
        func receive(completion: Subscribers.Completion<Never>) { downstream.receive(completion: completion) }

        func receive(_ edition: Edition) -> Subscribers.Demand {
            edition.number == stream.latest.load(ordering: .relaxed)
                ? downstream.receive(edition.value) : .max(1)
        }
    }

    /// Where writes go. The owner decides what comes of them, and calls `store`.
    package var write: ((Value) -> Void)?
    /// Set by an owner whose subscribers may write other values back.
    var isSame: (Value, Value) -> Bool = { _, _ in false }
    private var current: Value
    private var storeCount = 0
    private var stream: Stream?
    private var isAnnouncementDue = false
    private var feeds: [AnyCancellable?] = []

    package init(_ value: Value) {
        current = value
    }

    /// The property's value.
    public var wrappedValue: Value {
        get { current }
        set { if let write { write(newValue) } else { store(newValue) } }
    }

    /// The property's publisher. The setter exists only so that `assign(to: &$property)` compiles.
    public var projectedValue: Publisher {
        get {
            let stream = stream ?? Stream(current)
            self.stream = stream
            return Publisher(stream: stream, property: self)
        }
        set {}
    }

    package func store(_ value: Value) {
        current = value
        storeCount += 1
        guard let stream else { return }
        stream.latest.add(1, ordering: .relaxed)
        guard !exchange(&isAnnouncementDue, with: true) else { return }
        Propagation.announce { [self] in
            isAnnouncementDue = false
            stream.subject.send(Edition(number: stream.latest.load(ordering: .relaxed), value: current))
        }
    }

    fileprivate func follow(_ values: some Signals.Publisher<Value, Never>) {
        let place = feeds.firstIndex { $0 == nil } ?? feeds.count
        if place == feeds.count { feeds.append(nil) }
        feeds[place] = AnyCancellable {}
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
