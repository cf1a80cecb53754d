/// An activity that can be stopped.
public protocol Cancellable {
    /// Stops the activity and frees what it holds.
    func cancel()
}

extension Cancellable {
    /// Keeps the activity going for as long as the collection holds it.
    public func store<C: RangeReplaceableCollection>(in collection: inout C)
    where C.Element == AnyCancellable {
        collection.append(self as? AnyCancellable ?? AnyCancellable(self))
    }

    /// Keeps the activity going for as long as the set holds it.
    public func store(in set: inout Set<AnyCancellable>) {
        set.insert(self as? AnyCancellable ?? AnyCancellable(self))
    }
}

/// Runs a closure once, when it is cancelled or freed. Safe from any thread.
public final class AnyCancellable: Cancellable, Hashable, @unchecked Sendable {
    private let lock = BriefLock()
    @exclusivity(unchecked) private var action: (() -> Void)?

    /// Wraps the closure that cancels.
    public init(_ cancel: @escaping () -> Void) {
        action = cancel
    }

    /// Wraps another cancellable.
    @inlinable public convenience init(_ canceller: some Cancellable) {
        self.init { canceller.cancel() }
    }

    deinit {
        action?()
    }

    /// Runs the closure, unless it has run.
    public func cancel() {
        lock.withLock { action.take() }?()
    }

    /// Whether the two are one object.
    public static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }

    /// Hashes the object's identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
