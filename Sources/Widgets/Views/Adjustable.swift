/// A field whose value the user sets in one stroke rather than by typing. It has the `.valueChanged` event.
@MainActor public protocol Adjustable: Control {
    /// The type of the value.
    associatedtype Value: Equatable
    /// The value.
    var value: Value { get set }
}

extension Adjustable {
    /// Sets the value on the user's behalf, with a `.valueChanged` event if it differs.
    public func adjust(to newValue: Value) {
        asField?.fieldNode.withdrawRefusal()
        guard newValue != value else { return }
        value = newValue
        sendActions(for: .valueChanged)
    }
}

extension ControlEvent where Source: Adjustable, Value == Source.Value {
    /// The user changed a switch, a slider or a list.
    public static var valueChanged: Self { Self("valueChanged") { $0.value } }
}
