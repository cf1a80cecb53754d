/// What the views of one form share.
@MainActor final class ViewContext {
    /// The form, which views know only as an object.
    weak var owner: AnyObject?
    /// A message under the form, until the next key.
    var notice: Notice? {
        didSet { setNeedsDisplay() }
    }
    /// What Ctrl-Y inserts.
    var cutText = ""
    /// Called when a control may have become ready for input that it could not take.
    var onReadiness: () -> Void = {}
    /// Called when a control will not let the user go on, so that keys typed ahead would go astray.
    var onRefusal: () -> Void = {}
    /// Lets the user edit some text in their own editor. Only a host with a terminal has one.
    var editOutside: ((String) -> Result<String, EditorFailure>)?
    /// Moves the focus.
    var focus: (Control) -> Void = { _ in }
    /// How wide the open page's fields are.
    var controlWidth: () -> Int? = { nil }
    /// Whether a key has just come, and so may follow a look at the screen.
    var hasFreshInput = false
    /// What stands for work that is under way, at this moment.
    var spinner: Character = "…"
    var needsDisplay = true
    /// Called when `needsDisplay` becomes true.
    var onNeedsDisplay: (() -> Void)?

    func setNeedsDisplay() {
        if !exchange(&needsDisplay, with: true) { onNeedsDisplay?() }
    }
}
