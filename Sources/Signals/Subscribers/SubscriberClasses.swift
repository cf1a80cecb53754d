extension Subscribers {
    /// A subscriber that asks for everything and runs closures. `sink` is the usual way to get one.
    public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
        private let link = Link(demand: .unlimited)
        private let inlet = Guarded<Inlet<Input, Failure>?>(nil)

        /// Creates the subscriber. It lets go of the closures when it ends.
        public init(
            receiveCompletion: @escaping (Completion<Failure>) -> Void,
            receiveValue: @escaping (Input) -> Void
        ) {
            inlet.replace(
                with: Inlet(link: link, receiveValue: receiveValue, receiveCompletion: receiveCompletion))
        }

        /// Takes the subscription, and asks for everything.
        public func receive(subscription: any Subscription) {
            link.connect(subscription)
        }

        /// Runs the closure for values.
        public func receive(_ input: Input) -> Demand {
            inlet.current?.receive(input) ?? .none
        }

        /// Runs the closure for the completion.
        public func receive(completion: Completion<Failure>) {
            inlet.replace(with: nil)?.receive(completion: completion)
        }

        /// Cancels the subscription.
        public func cancel() {
            link.cancel()
            inlet.replace(with: nil)
        }
    }

    /// A subscriber that writes every value to a property. `assign(to:on:)` is the usual way to get one.
    public final class Assign<Root, Input>: Subscriber, Cancellable {
        /// The property that is written.
        public let keyPath: ReferenceWritableKeyPath<Root, Input>
        private let sink: Sink<Input, Never>

        /// Creates the subscriber. It lets go of the object when it ends.
        public init(object: Root, keyPath: ReferenceWritableKeyPath<Root, Input>) {
            self.keyPath = keyPath
            sink = Sink(receiveCompletion: { _ in }, receiveValue: { object[keyPath: keyPath] = $0 })
        }

        /// Takes the subscription, and asks for everything.
        public func receive(subscription: any Subscription) {
            sink.receive(subscription: subscription)
        }

        /// Writes a value.
        public func receive(_ input: Input) -> Demand {
            sink.receive(input)
        }

        /// Lets go of the object.
        public func receive(completion: Completion<Never>) {
            sink.receive(completion: completion)
        }

        /// Cancels the subscription.
        public func cancel() {
            sink.cancel()
        }
    }
}
