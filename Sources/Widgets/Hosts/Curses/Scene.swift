/// What the curses host shows: a form, or a tape being played.
@MainActor protocol Scene: AnyObject {
    var clock: FormClock { get }
    var theme: Theme { get }
    var outcome: Form.Outcome? { get }
    var needsDisplay: Bool { get set }
    /// Called when `needsDisplay` becomes true.
    var onNeedsDisplay: (() -> Void)? { get set }

    func handle(_ input: Input)
    func render() -> Screen
    func end(_ outcome: Form.Outcome)
}

extension Form: Scene {
    func render() -> Screen { renderer.render(masksSecrets: false) }
}
