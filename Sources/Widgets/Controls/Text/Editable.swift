/// A field that is typed in. It has the editing events, each of which reports the text.
@MainActor public protocol Editable: Control {
    /// The text as it was typed.
    var text: String { get }
}

extension ControlEvent where Source: Editable, Value == String {
    /// The field took the focus.
    public static var editingDidBegin: Self { Self("editingDidBegin") { $0.text } }
    /// The user changed the text.
    public static var editingChanged: Self { Self("editingChanged") { $0.text } }
    /// The field lost the focus.
    public static var editingDidEnd: Self { Self("editingDidEnd") { $0.text } }
}
