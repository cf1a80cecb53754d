/// A kind of thing that a user does to a control of type `Source`, and the value that it reports.
///
/// A control of your own gets events by an extension:
///
///     extension ControlEvent where Source: Dial, Value == Int {
///         static var turned: Self { Self("turned") { $0.angle } }
///     }
public struct ControlEvent<Source: Control, Value>: Sendable {
    /// What the event is called. A control's events must differ in name.
    public let name: String
    let read: @MainActor (Source) -> Value

    /// Creates a kind of event.
    public init(_ name: String, value: @escaping @MainActor (Source) -> Value) {
        self.name = name
        read = value
    }

    fileprivate var key: EventKey { EventKey(name: name, type: ObjectIdentifier(Value.self)) }
}

/// One occurrence of a `ControlEvent`.
public struct Emission<Source: Control, Value> {
    /// The control that the user acted on.
    public let control: Source
    /// The control's value at that moment.
    public let value: Value
}

extension Emission: Sendable where Value: Sendable {}

/// The occurrences of one event on one control. One that a subscriber has no demand for is dropped, and
/// a subscription does not keep the control alive.
public struct ControlEventPublisher<Source: Control, Value>: Publisher {
    /// The control and its value.
    public typealias Output = Emission<Source, Value>
    /// Events never fail.
    public typealias Failure = Never

    fileprivate let stream: EventStream<Value>

    /// Attaches a subscriber.
    public func receive(subscriber: some Subscriber<Output, Never>) {
        stream
            .compactMap { control, value in (control as? Source).map { Emission(control: $0, value: value) } }
            .subscribe(subscriber)
    }
}

/// Gives every `Control` events that are typed by its own class.
@MainActor public protocol EventSource {}

extension EventSource where Self: Control {
    /// A publisher of what the user does. Changes made in code are not events; a field's `$value` has those.
    ///
    ///     button.publisher(for: .pressed).sink { print($0.control.title) }
    public func publisher<Value>(for event: ControlEvent<Self, Value>) -> ControlEventPublisher<Self, Value> {
        let stream = eventStreams[event.key] as? EventStream<Value> ?? EventStream()
        eventStreams[event.key] = stream
        return ControlEventPublisher(stream: stream)
    }

    /// Fires an event, as if the user had caused it.
    public func sendActions<Value>(for event: ControlEvent<Self, Value>) {
        guard !eventStreams.isEmpty, let stream = eventStreams[event.key] as? EventStream<Value> else {
            return
        }
        stream.send((self, event.read(self)))
    }
}

struct EventKey: Hashable {
    let name: String
    let type: ObjectIdentifier
}

private typealias EventStream<Value> = PassthroughSubject<(Control, Value), Never>
