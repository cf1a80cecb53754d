extension Publisher where Failure == Never {
    /// Writes every value to a property. The object is held until the stream ends or is cancelled.
    ///
    ///     let binding = isValid.assign(to: \.isEnabled, on: button)
    @inlinable @inline(__always) public func assign<Root>(
        to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root
    )
        -> AnyCancellable
    {
        sink { object[keyPath: keyPath] = $0 }
    }

    /// Writes every value to a `@Published` property, for as long as the property exists.
    ///
    ///     $name.map(\.isEmpty).assign(to: &$isBlank)
    public func assign(to published: inout Published<Output>.Publisher) {
        let link = Link()
        published.storage.feeds.add(link)
        subscribe(
            Inlet(
                link: link,
                receiveValue: { [weak storage = published.storage] in storage?.set($0) },
                receiveCompletion: { _ in }))
    }
}
