/// Lets every `View` follow a publisher or an object, with closures that are typed by its own class.
@MainActor public protocol Follower {}

extension View: Follower {}

extension Follower where Self: View {
    /// Runs `update` for each value, from whatever thread it was sent, until the form ends. However many
    /// arrive together, the form is drawn once.
    ///
    ///     ProgressBar().following(download.fraction) { bar, fraction in bar.value = fraction }
    @discardableResult
    public func following<Value>(
        _ publisher: some Publisher<Value, Never>, update: @escaping (Self, Value) -> Void
    ) -> Self {
        connect { [unowned self] form in
            publisher.receive(on: form.clock).sink { [weak self] value in
                guard let self else { return }
                update(self, value)
                setNeedsDisplay()
            }
        }
        return self
    }

    /// Runs `update` now, and once after each batch of changes to an object.
    ///
    ///     Label().observing(cart) { label, cart in label.text = "\(cart.count) items" }
    @discardableResult
    public func observing<Object: ObservableObject>(
        _ object: Object, update: @escaping (Self, Object) -> Void
    ) -> Self {
        update(self, object)
        connect { [unowned self] form in
            object.objectWillChange.debounce(for: .zero, scheduler: form.clock).sink { [weak self] _ in
                guard let self else { return }
                update(self, object)
                setNeedsDisplay()
            }
        }
        return self
    }

    /// Shows the view only while a publisher's latest value is true. It must send on the main actor.
    ///
    ///     TextField("Certificate", rules: [.required]).shown(when: useTLS.$value)
    @discardableResult
    public func shown(when condition: some Publisher<Bool, Never>) -> Self {
        connect { [unowned self] _ in
            condition.removeDuplicates().sink { [weak self] in self?.isHidden = !$0 }
        }
        return self
    }
}

extension Label {
    /// Creates a label that shows a publisher's latest text.
    public convenience init(_ texts: some Publisher<String, Never>, role: Role = .plain) {
        self.init("", role: role)
        following(texts) { $0.text = $1 }
    }
}
