import Observation

extension ValueField {
    /// Keeps the field and a property of an `ObservableObject` or an `@Observable` model the same, both ways.
    /// If the model changes what it is given, the field shows what the model holds.
    ///
    ///     field.bind(to: model, \.name)
    @discardableResult
    public func bind<Model: AnyObject>(to model: Model, _ keyPath: ReferenceWritableKeyPath<Model, Value>)
        -> Self
    {
        bind(to: model, read: { model[keyPath: keyPath] }, write: { model[keyPath: keyPath] = $0 })
    }

    /// The same for a property that is not optional, which keeps its value while the field is empty.
    @discardableResult
    public func bind<Model: AnyObject, Wrapped>(
        to model: Model, _ keyPath: ReferenceWritableKeyPath<Model, Wrapped>
    ) -> Self
    where Value == Wrapped? {
        rules.insert(.required, at: 0)
        return bind(
            to: model, read: { model[keyPath: keyPath] },
            write: { if let value = $0 { model[keyPath: keyPath] = value } })
    }

    private func bind(
        to model: AnyObject, read: @escaping @MainActor () -> Value, write: @escaping (Value) -> Void
    ) -> Self {
        value = read()
        let mirror = ModelMirror(self, read: read, write: write)
        node.keep($value.dropFirst().sink(receiveValue: mirror.fieldDidChange))
        node.connect { tree in
            mirror.modelDidChange()
            // A model speaks before it changes, so it is read a moment later.
            return changes(of: model, read: read, on: tree.clock).sink { mirror.modelDidChange() }
        }
        return self
    }
}

/// Carries values between a field and a model.
@MainActor private final class ModelMirror<Value: Equatable & Sendable> {
    private weak var field: ValueField<Value>?
    private let read: @MainActor () -> Value
    private let write: (Value) -> Void
    private var known: Value

    init(_ field: ValueField<Value>, read: @escaping @MainActor () -> Value, write: @escaping (Value) -> Void)
    {
        self.field = field
        self.read = read
        self.write = write
        known = read()
    }

    func fieldDidChange(to value: Value) {
        if value != read() { write(value) }
        known = read()
        // A field that has been emptied, on the way to another value, is not filled again.
        if field?.isEmpty == false || field?.verdict.isValid == true { field?.value = known }
    }

    func modelDidChange() {
        let held = read()
        if exchange(&known, with: held) != held { field?.value = held }
    }
}

@MainActor private func changes<Value>(
    of model: AnyObject, read: @escaping @MainActor () -> Value, on clock: FormClock
) -> AnyPublisher<Void, Never> {
    if let object = model as? any ObservableObject {
        return announcements(of: object).receive(on: clock).eraseToAnyPublisher()
    }
    let changes = PassthroughSubject<Void, Never>()
    let track = { _ = withObservationTracking(read) { changes.send() } }
    track()
    return changes.receive(on: clock).handleEvents(receiveOutput: { track() }).eraseToAnyPublisher()
}

private func announcements(of object: some ObservableObject) -> AnyPublisher<Void, Never> {
    object.objectWillChange.map { _ in }.eraseToAnyPublisher()
}
