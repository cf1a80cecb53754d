/// Passes values one at a time from a publisher to a task, which it resumes exactly once for each wait.
@usableFromInline final class Handoff<Value, Failure: Error>: @unchecked Sendable {
    @usableFromInline let link = Link()
    @usableFromInline let lock = BriefLock()
    @exclusivity(unchecked) @usableFromInline var value: Value?
    @exclusivity(unchecked) @usableFromInline var ending: Subscribers.Completion<Failure>?
    @exclusivity(unchecked) @usableFromInline var waiter: UnsafeContinuation<Void, Never>?

    @inlinable init() {}

    @inlinable var inlet: Inlet<Value, Failure> {
        Inlet(link: link) { value in
            self.change { self.value = value }
        } receiveCompletion: { completion in
            self.change { self.ending = completion }
        }
    }

    /// Asks for a value, and returns it or the end if that is there already.
    @inlinable func request() -> Result<Value?, Failure>? {
        if Task.isCancelled { cancel() }
        link.request(.max(1))
        return take()
    }

    @inlinable func wait(isolation: isolated (any Actor)?) async -> Result<Value?, Failure> {
        await withTaskCancellationHandler {
            await withUnsafeContinuation { continuation in
                change { waiter = continuation }
            }
        } onCancel: {
            cancel()
        }
        return take() ?? .success(nil)
    }

    @inlinable func take() -> Result<Value?, Failure>? {
        lock.withLock {
            if let value = value.take() { return .success(value) }
            guard ending != nil else { return nil }
            if case .failure(let error) = exchange(&ending, with: .finished) { return .failure(error) }
            return .success(nil)
        }
    }

    @inlinable func cancel() {
        link.cancel()
        change { ending = ending ?? .finished }
    }

    @inlinable func change(_ body: () -> Void) {
        let ready = lock.withLock {
            body()
            return value != nil || ending != nil ? waiter.take() : nil
        }
        ready?.resume()
    }
}
