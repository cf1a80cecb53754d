/// A subscription made of two closures.
@usableFromInline final class ClosureSubscription: Subscription {
    private let onRequest: (Subscribers.Demand) -> Void
    private let onCancel: () -> Void

    @usableFromInline init(request: @escaping (Subscribers.Demand) -> Void, cancel: @escaping () -> Void = {})
    {
        onRequest = request
        onCancel = cancel
    }

    @usableFromInline func request(_ demand: Subscribers.Demand) {
        onRequest(demand)
    }

    @usableFromInline func cancel() {
        onCancel()
    }
}
