/// Lets every `View` follow a publisher or an object, with closures that are typed by its own class.
@MainActor public protocol Follower {}

extension View: Follower {}

extension Follower where Self: View {
    /// Runs `update` for each value, from whatever thread it was sent, while the view is in an open form. However many
    /// arrive together, the form is drawn once.
    ///
    ///     ProgressBar().following(download.fraction) { bar, fraction in bar.value = fraction }
    @discardableResult
    public func following<Value>(
        _ publisher: some Publisher<Value, Never>, update: @escaping (Self, Value) -> Void
    ) -> Self {
        node.connect { [weak self] tree in
            publisher.receive(on: tree.clock).sink { value in
                guard let self else { return }
                update(self, value)
                self.setNeedsDisplay()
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
        node.connect { [weak self] tree in
            object.objectWillChange.debounce(for: .zero, scheduler: tree.clock).sink { _ in
                guard let self else { return }
                update(self, object)
                self.setNeedsDisplay()
            }
        }
        return self
    }

    /// Shows the view only while a publisher's latest value is true. It may send from any thread.
    ///
    ///     TextField("Certificate", rules: [.required]).shown(when: useTLS.$value)
    @discardableResult
    public func shown(when condition: some Publisher<Bool, Never>) -> Self {
        node.keep(condition.sinkOnMainActor { [weak self] in self?.isHidden = !$0 })
        return self
    }
}
