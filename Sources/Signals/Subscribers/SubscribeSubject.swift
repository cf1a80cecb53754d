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
