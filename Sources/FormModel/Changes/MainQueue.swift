@_exported import Signals
import Synchronization

/// Brings writes from any thread to the main actor.
package enum MainQueue {
    private struct Write: @unchecked Sendable {
        let perform: @MainActor () -> Void
    }

    private final class Counter: Sendable {
        let latest = Atomic(0)
    }

    private static let waiting = Mutex<[Write]>([])

    /// The main actor is not always one thread on Linux, but it is always the main queue.
    private static let mark = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    /// A closure for any thread, which hands its value to `receive`: at once on the main actor, and otherwise
    /// as soon as that is free, unless a later value has come by then.
    package static func forwarding<Value>(to receive: @escaping @MainActor (Value) -> Void) -> (Value) -> Void
    {
        let counter = Counter()
        return { value in
            nonisolated(unsafe) let value = value
            let number = counter.latest.add(1, ordering: .relaxed).newValue
            guard DispatchQueue.getSpecific(key: mark) == nil else {
                return MainActor.assumeIsolated { receive(value) }
            }
            let write = Write { if number == counter.latest.load(ordering: .relaxed) { receive(value) } }
            let isFirst = waiting.withLock {
                $0.append(write)
                return $0.count == 1
            }
            if isFirst { DispatchQueue.main.async { drain() } }
        }
    }

    /// Runs `work` on the main actor when it is cancelled or freed, on whatever thread that is.
    package static func onCancel(_ work: @escaping @MainActor () -> Void) -> AnyCancellable {
        let forward = forwarding { (_: Void) in work() }
        return AnyCancellable { forward(()) }
    }

    /// Makes the writes that are waiting. A host that keeps the main actor busy calls this.
    @MainActor package static func drain() {
        for write in waiting.withLock({ exchange(&$0, with: []) }) {
            write.perform()
        }
    }
}

extension Publisher where Failure == Never {
    /// Like `sink`, for state from any thread. A value that is overtaken or cancelled on its way is dropped.
    @specialized(where Self == PassthroughSubject<Void, Never>)
    @specialized(where Self == AnyPublisher<Bool, Never>)
    @usableFromInline @MainActor package func sinkOnMainActor(
        _ receive: @escaping @MainActor (Output) -> Void
    )
        -> AnyCancellable
    {
        let state = SubscriptionState()
        let subscription = sink(
            receiveValue: MainQueue.forwarding {
                if !state.isCancelled.load(ordering: .relaxed) { receive($0) }
            })
        return AnyCancellable { @Sendable in
            state.isCancelled.store(true, ordering: .relaxed)
            subscription.cancel()
        }
    }
}

extension AnyCancellable {
    /// Unlike a closure written on the main actor, this may be freed on any thread.
    package static var nothing: AnyCancellable { AnyCancellable {} }
}

private final class SubscriptionState: Sendable {
    let isCancelled = Atomic(false)
}
