/// A view or a form, whose properties may be assigned from any thread.
@MainActor public protocol AssignmentTarget: AnyObject {}

extension View: AssignmentTarget {}

extension Publisher where Failure == Never {
    /// Writes every value to a property of a view or a form, on the main actor whatever thread sent it. The
    /// object is held until the stream ends or is cancelled.
    ///
    ///     let binding = isOnline.assign(to: \.isEnabled, on: button)
    @inlinable @MainActor public func assign<Root: AssignmentTarget>(
        to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root
    ) -> AnyCancellable {
        // Erasing here lets the caller specialise the whole pipeline.
        eraseToAnyPublisher().sinkOnMainActor { object[keyPath: keyPath] = $0 }
    }
}
