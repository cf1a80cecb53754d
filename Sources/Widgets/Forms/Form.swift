/// Pages of views, a focus and a submit button. It is submitted only when every field that is shown has
/// passed. It knows nothing of where it runs: see `run(result:)` and `Replay`.
@MainActor public final class Form {
    /// How a form ended.
    public enum Outcome: Sendable {
        /// Every field passed, and the submit action, if any, succeeded.
        case submitted
        /// The user pressed Esc, or input ended.
        case cancelled
        /// The user pressed Ctrl-C, or a signal came.
        case interrupted
    }

    /// The words on the frame.
    public let title: String
    /// The pages, in order.
    public let pages: [Page]
    /// Every field, in order.
    public let fields: [Field]
    /// The button that submits, at the end of the last page.
    public let submitButton: Button
    /// The scheduler for the form's pipelines.
    public let clock: FormClock

    /// Framed views beside the form.
    public var panes: [Pane] = [] {
        didSet {
            for pane in panes where pane.view.form == nil {
                pane.view.attach(to: self)
            }
            setNeedsDisplay()
        }
    }

    /// How the form looks.
    public lazy var theme = Theme.standard {
        didSet { setNeedsDisplay() }
    }

    /// A message under the form, until the next key.
    public var notice: Notice? {
        didSet { setNeedsDisplay() }
    }

    /// A message under the form that stays until it is set to `nil`.
    public var banner: Notice? {
        didSet { setNeedsDisplay() }
    }

    /// Whether every field that is shown has passed.
    @Published public private(set) var isValid = true
    /// The size of the screen.
    @Published public internal(set) var size = Size.standard
    /// How the form ended, once it has.
    @Published public private(set) var outcome: Outcome?

    let inputs = PassthroughSubject<Input, Never>()
    private(set) lazy var focus = Focus(form: self)
    private(set) lazy var submission = Submission(form: self)
    private(set) lazy var renderer = FormRenderer(form: self)
    /// What Ctrl-Y inserts.
    var cutting = ""
    var recorder: Recorder?
    var isConfirmingCancel = false
    var needsDisplay = true
    var onNeedsDisplay: (() -> Void)?

    private var unreadyFields: Set<ObjectIdentifier> = []
    private var subscriptions: [AnyCancellable] = []
    private let edits = PassthroughSubject<Void, Never>()

    /// Creates a form around a button whose `isEnabled` is yours to drive. Enabling it too soon does no
    /// harm: an invalid form is still never submitted.
    public init(_ title: String, submitButton: Button, clock: FormClock = FormClock(), pages: [Page]) {
        self.title = title
        self.submitButton = submitButton
        self.clock = clock
        self.pages = pages.isEmpty ? [Page([])] : pages
        fields = pages.flatMap(\.views).compactMap { $0 as? Field }
        for view in pages.flatMap(\.views) + [submitButton, focus.nextButton] {
            view.attach(to: self)
        }
        fields.forEach(verdictDidChange)
        keep(submitButton.publisher(for: .pressed).sink { [unowned self] _ in submission.request() })
        keep(focus.nextButton.publisher(for: .pressed).sink { [unowned self] _ in turnPage() })
        keep(
            edits.debounce(for: .milliseconds(800), scheduler: clock).sink { [unowned self] in
                typingDidPause()
            })
    }

    /// Creates a form of several pages, whose button is enabled exactly when the form is valid.
    public convenience init(
        _ title: String, submit: String = "Submit", clock: FormClock = FormClock(), pages: [Page]
    ) {
        self.init(title, submitButton: Button(submit), clock: clock, pages: pages)
        keep($isValid.assign(to: \.isEnabled, on: submitButton))
    }

    /// Creates a form of one page, whose button is enabled exactly when the form is valid.
    public convenience init(
        _ title: String, submit: String = "Submit", clock: FormClock = FormClock(), _ views: [View]
    ) {
        self.init(title, submit: submit, clock: clock, pages: [Page(views)])
    }

    /// Every key that is pressed, except those that go to a password.
    public var keys: AnyPublisher<Key, Never> {
        inputs.compactMap { [weak self] input in
            guard case .key(let key) = input, self?.focusedControl?.asField?.isSecret != true else {
                return nil
            }
            return key
        }
        .eraseToAnyPublisher()
    }

    /// The control that keys go to. Setting it turns to the control's page.
    public var focusedControl: Control? {
        get { focus.control }
        set { newValue.map(focus.move) }
    }

    /// Keeps a subscription until the form ends.
    public func keep(_ subscription: AnyCancellable) {
        if outcome == nil { subscriptions.append(subscription) }
    }

    /// Sets the work that submitting does, such as saving. If its verdict is valid the form ends;
    /// otherwise the form shows the reason, keeps what was typed and can be submitted again.
    public func onSubmit(_ action: @escaping () -> some Publisher<Verdict, Never>) {
        submission.action = { action().eraseToAnyPublisher() }
    }

    /// Ends the form without a result.
    public func cancel() {
        end(.cancelled)
    }

    func end(_ newOutcome: Outcome) {
        guard outcome == nil else { return }
        subscriptions = []
        submission.stop()
        outcome = newOutcome
        setNeedsDisplay()
    }

    var hasPendingCheck: Bool { fields.contains { $0.verdict == .pending } }

    func setNeedsDisplay() {
        if !exchange(&needsDisplay, with: true) { onNeedsDisplay?() }
    }

    func valueDidChange() {
        submission.callOff()
        edits.send()
        setNeedsDisplay()
    }

    func verdictDidChange(of field: Field) {
        if field.isReady {
            unreadyFields.remove(ObjectIdentifier(field))
        } else {
            unreadyFields.insert(ObjectIdentifier(field))
        }
        if isValid != unreadyFields.isEmpty { isValid = unreadyFields.isEmpty }
        submission.reconsider()
        setNeedsDisplay()
    }

    func viewDidAppearOrVanish() {
        focus.mend()
        submission.reconsider()
        setNeedsDisplay()
    }

    private func typingDidPause() {
        guard let field = focusedControl as? Field, field.isChanged, !field.isSettled else { return }
        field.isSettled = true
        setNeedsDisplay()
    }
}
