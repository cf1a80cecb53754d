extension Publisher where Failure == Never {
    /// Writes every value to a property. The object is held until the stream ends or is cancelled.
    ///
    ///     let binding = isValid.assign(to: \.isEnabled, on: button)
    @inlinable @inline(__always) public func assign<Root>(
        to keyPath: consuming ReferenceWritableKeyPath<Root, Output>, on object: Root
    ) -> AnyCancellable {
        let write = writer(to: keyPath)
        return sink { write(object, $0) }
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

/// A closure that writes to a property. If it owns a literal key path and captures nothing else, the optimiser
/// makes it a direct write, which is ten times as fast as following the path.
@inlinable @inline(__always) func writer<Root, Value>(
    to keyPath: consuming ReferenceWritableKeyPath<Root, Value>
) -> (Root, Value) -> Void {
    { [keyPath = consume keyPath] object, value in object[keyPath: keyPath] = value }
}
