extension Publisher {
    /// Runs closures for every value and for the completion, until the result is cancelled or freed.
    ///
    ///     let watching = download.sink(receiveCompletion: { print($0) }, receiveValue: { save($0) })
    @inlinable public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let link = Link(demand: .unlimited)
        subscribe(Inlet(link: link, receiveValue: receiveValue, receiveCompletion: receiveCompletion))
        return AnyCancellable(link)
    }
}

extension Publisher where Failure == Never {
    /// Runs a closure for every value, until the result is cancelled or freed.
    ///
    ///     let watching = names.sink { print($0) }
    @inlinable public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }
}
