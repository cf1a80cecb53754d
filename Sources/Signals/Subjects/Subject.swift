/// A publisher that other code sends values into.
///
/// All subscribers see one order: a send made during a delivery follows that delivery.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    /// Sends a value to the subscribers.
    func send(_ value: Output)
    /// Ends the stream, for present and future subscribers.
    func send(completion: Subscribers.Completion<Failure>)
    /// Takes a subscription to an upstream, and asks it for all of its values.
    func send(subscription: any Subscription)
}

extension Subject where Output == Void {
    /// Sends an empty value.
    @inlinable public func send() {
        send(())
    }
}

extension Publisher {
    /// Passes this publisher's values and completion to a subject, until the result is cancelled or freed.
    /// It does not keep the subject alive; the subject's own subscribers do.
    ///
    ///     let feeding = download.subscribe(subject)
    @inlinable public func subscribe<S: Subject<Output, Failure>>(_ subject: S) -> AnyCancellable {
        let link = Link()
        subject.send(subscription: link)
        subscribe(
            Inlet(
                link: link, receiveValue: { [weak subject] in subject?.send($0) },
                receiveCompletion: { [weak subject] in subject?.send(completion: $0) }))
        return AnyCancellable(link)
    }
}
