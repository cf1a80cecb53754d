extension Producer where Output: Sendable {
    /// Runs an async function for each subscriber, on first demand. Cancelling cancels its task.
    ///
    ///     Producer.task { try await directory.isFree(name) }
    public static func task(
        priority: TaskPriority? = nil, _ operation: @escaping @Sendable () async throws(Failure) -> Output
    ) -> Producer {
        running(priority: priority) { emitter throws(Failure) in emitter.send(try await operation()) }
    }

    fileprivate static func running(
        priority: TaskPriority? = nil,
        _ work: @escaping @Sendable (Emitter<Output, Failure>) async throws(Failure) -> Void
    ) -> Producer {
        Producer { emitter in
            let task = Task(priority: priority) {
                do throws(Failure) {
                    try await work(emitter)
                    emitter.finish()
                } catch {
                    emitter.finish(.failure(error))
                }
            }
            return AnyCancellable(task.cancel)
        }
    }
}

extension AsyncSequence where Self: Sendable, Element: Sendable, AsyncIterator: SendableMetatype {
    /// A publisher of this sequence's elements, which are awaited only as they are asked for. Cancelling
    /// cancels its task.
    ///
    ///     lines.publisher.filter { !$0.isEmpty }
    public var publisher: Producer<Element, Failure> {
        .running { emitter throws(Failure) in
            let (bell, ringer) = AsyncStream<Void>.makeStream()
            var (rings, elements) = (bell.makeAsyncIterator(), makeAsyncIterator())
            while !Task.isCancelled {
                if !emitter.hasDemand {
                    emitter.whenDemanded { ringer.yield() }
                    guard await rings.next() != nil else { return }
                }
                guard let element = try await elements.next(isolation: nil) else { return }
                emitter.send(element)
            }
        }
    }
}
