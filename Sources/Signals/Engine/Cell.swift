/// An operator's state, shared by closures that never run at once. Faster than a captured variable, whose
/// every use is checked at run time.
@usableFromInline final class Cell<Value> {
    @exclusivity(unchecked) @usableFromInline var value: Value

    @inlinable init(_ value: Value) {
        self.value = value
    }
}
