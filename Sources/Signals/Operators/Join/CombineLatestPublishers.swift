extension Publishers {
    /// Sends the latest values of two publishers.
    public struct CombineLatest<A: Publisher, B: Publisher>: Publisher where A.Failure == B.Failure {
        /// The type of the values.
        public typealias Output = (A.Output, B.Output)
        /// The type of the failure.
        public typealias Failure = A.Failure

        /// The first publisher.
        public let a: A
        /// The second publisher.
        public let b: B

        /// Creates the publisher.
        @inlinable public init(_ a: A, _ b: B) {
            self.a = a
            self.b = b
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let join = LatestJoin(subscriber, count: 2, slots: (A.Output?.none, B.Output?.none)) {
                guard let a = $0.0, let b = $0.1 else { return nil }
                return (a, b)
            }
            join.attach(a, at: 0) { $0.0 = $1 }
            join.attach(b, at: 1) { $0.1 = $1 }
        }
    }

    /// Sends the latest values of three publishers.
    public struct CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: Publisher
    where A.Failure == B.Failure, B.Failure == C.Failure {
        /// The type of the values.
        public typealias Output = (A.Output, B.Output, C.Output)
        /// The type of the failure.
        public typealias Failure = A.Failure

        /// The first publisher.
        public let a: A
        /// The second publisher.
        public let b: B
        /// The third publisher.
        public let c: C

        /// Creates the publisher.
        @inlinable public init(_ a: A, _ b: B, _ c: C) {
            self.a = a
            self.b = b
            self.c = c
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let join = LatestJoin(
                subscriber, count: 3, slots: (A.Output?.none, B.Output?.none, C.Output?.none)
            ) {
                guard let a = $0.0, let b = $0.1, let c = $0.2 else { return nil }
                return (a, b, c)
            }
            join.attach(a, at: 0) { $0.0 = $1 }
            join.attach(b, at: 1) { $0.1 = $1 }
            join.attach(c, at: 2) { $0.2 = $1 }
        }
    }

    /// Sends the latest values of four publishers.
    public struct CombineLatest4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: Publisher
    where A.Failure == B.Failure, B.Failure == C.Failure, C.Failure == D.Failure {
        /// The type of the values.
        public typealias Output = (A.Output, B.Output, C.Output, D.Output)
        /// The type of the failure.
        public typealias Failure = A.Failure

        /// The first publisher.
        public let a: A
        /// The second publisher.
        public let b: B
        /// The third publisher.
        public let c: C
        /// The fourth publisher.
        public let d: D

        /// Creates the publisher.
        @inlinable public init(_ a: A, _ b: B, _ c: C, _ d: D) {
            self.a = a
            self.b = b
            self.c = c
            self.d = d
        }

        /// Attaches a subscriber.
        @inlinable public func receive(subscriber: some Subscriber<Output, Failure>) {
            let slots = (A.Output?.none, B.Output?.none, C.Output?.none, D.Output?.none)
            let join = LatestJoin(subscriber, count: 4, slots: slots) {
                guard let a = $0.0, let b = $0.1, let c = $0.2, let d = $0.3 else { return nil }
                return (a, b, c, d)
            }
            join.attach(a, at: 0) { $0.0 = $1 }
            join.attach(b, at: 1) { $0.1 = $1 }
            join.attach(c, at: 2) { $0.2 = $1 }
            join.attach(d, at: 3) { $0.3 = $1 }
        }
    }
}
