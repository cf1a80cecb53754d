/// An object that says when it is about to change. By default it does so for every `@Published` property.
///
///     final class Model: ObservableObject { @Published var name = "" }
///     let watching = model.objectWillChange.sink { redraw() }
public protocol ObservableObject: AnyObject {
    /// The type of `objectWillChange`.
    associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
    where ObjectWillChangePublisher.Failure == Never

    /// Sends before the object changes.
    var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
    /// Sends before any `@Published` property changes. The first use reads the object's properties by
    /// reflection, so no other thread may be writing an ordinary one at that moment.
    public var objectWillChange: ObservableObjectPublisher {
        let (publisher, isNew) = ObservableObjectPublisher.registry.withLock { $0.publisher(for: self) }
        guard isNew else { return publisher }
        for mirror in sequence(first: Mirror(reflecting: self), next: \.superclassMirror) {
            for case let (_, property as any PublishedProperty) in mirror.children {
                property.report(to: publisher)
            }
        }
        return publisher
    }
}

/// The default publisher of an `ObservableObject`.
public final class ObservableObjectPublisher: Publisher, Sendable {
    /// It sends no more than the fact of a change.
    public typealias Output = Void
    /// It never fails.
    public typealias Failure = Never

    fileprivate static let registry = Guarded(Registry())
    private let subject = PassthroughSubject<Void, Never>()

    /// Creates the publisher.
    public init() {}

    /// Attaches a subscriber. A change that it has no demand for waits until it has.
    public func receive(subscriber: some Subscriber<Void, Never>) {
        let outlet = Outlet(subscriber)
        outlet.listen(to: subject, through: outlet.valve.addEagerLink()) {
            // The registry's hold is weak, so each subscription keeps this object alive.
            withExtendedLifetime(self) { outlet.send(()) }
        } completion: { _ in
        }
    }

    /// Says that the object is about to change.
    public func send() {
        subject.send()
    }
}

protocol PublishedProperty {
    func report(to publisher: ObservableObjectPublisher)
}

/// Each object's publisher, since a protocol cannot add a stored property.
private struct Registry {
    private struct Entry {
        weak var object: AnyObject?
        weak var publisher: ObservableObjectPublisher?
    }

    private var entries: [ObjectIdentifier: Entry] = [:]
    private var sweepAt = 64

    mutating func publisher(for object: AnyObject) -> (ObservableObjectPublisher, isNew: Bool) {
        // The address may be that of an object which has since been freed.
        if let entry = entries[ObjectIdentifier(object)], entry.object === object, let known = entry.publisher
        {
            return (known, false)
        }
        if entries.count >= sweepAt {
            entries = entries.filter { $0.value.publisher != nil }
            sweepAt = 64 + 2 * entries.count
        }
        let publisher = ObservableObjectPublisher()
        entries[ObjectIdentifier(object)] = Entry(object: object, publisher: publisher)
        return (publisher, true)
    }
}
