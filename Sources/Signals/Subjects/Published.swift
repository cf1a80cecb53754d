/// A property whose `$` form publishes its value now and whenever it is about to change.
///
/// A subscriber hears of a value before the property holds it, so use the value that you are given.
///
///     final class Model { @Published var name = "" }
///     let watching = model.$name.sink { print($0) }
@propertyWrapper
public struct Published<Value> {
    /// The publisher of a `@Published` property.
    public struct Publisher: Signals.Publisher {
        /// The type of the values.
        public typealias Output = Value
        /// A property never fails.
        public typealias Failure = Never

        @usableFromInline let storage: Storage

        @inlinable init(storage: Storage) {
            self.storage = storage
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Value, Never>) {
            storage.current.broadcast.add(.of(subscriber))
        }
    }

    @usableFromInline final class Storage {
        @usableFromInline let current: CurrentValue<Value, Never>
        @usableFromInline let feeds = Feeds()
        @usableFromInline let lock = BriefLock()
        @exclusivity(unchecked) @usableFromInline var owner: ObservableObjectPublisher?

        @inlinable init(_ value: Value) {
            current = CurrentValue(value)
        }

        @inlinable func set(_ value: Value) {
            lock.withLock { owner }?.send()
            current.set(value, storingFirst: false)
        }
    }

    @usableFromInline let storage: Storage

    /// Creates the property with its first value.
    @inlinable public init(wrappedValue: Value) {
        storage = Storage(wrappedValue)
    }

    /// Creates the property with its first value.
    @inlinable public init(initialValue: Value) {
        self.init(wrappedValue: initialValue)
    }

    /// The property's value.
    @inlinable public var wrappedValue: Value {
        get { storage.current.stored.current }
        nonmutating set { storage.set(newValue) }
    }

    /// The property's publisher. The setter exists only so that `assign(to: &$property)` compiles.
    @inlinable public var projectedValue: Publisher {
        get { Publisher(storage: storage) }
        nonmutating set {}
    }
}

extension Published: PublishedProperty {
    func report(to publisher: ObservableObjectPublisher) {
        storage.lock.withLock { storage.owner = storage.owner ?? publisher }
    }
}

extension Published: @unchecked Sendable where Value: Sendable {}
extension Published.Publisher: @unchecked Sendable where Value: Sendable {}
