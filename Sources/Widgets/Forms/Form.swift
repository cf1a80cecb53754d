/// Pages of views, a focus and a submit button. It is submitted only when every field that is shown has
/// passed. It knows nothing of where it runs: see `run(plain:inline:result:)` and `Replay`.
@MainActor public final class Form: AssignmentTarget {
    /// How a form ended.
    public typealias Outcome = FormOutcome

    /// The words on the frame.
    public let title: String
    /// The pages, in order.
    public let pages: [Page]
    /// The button that submits, at the end of the last page.
    public let submitButton: Button

    /// Framed views beside the form.
    public var panes: [Pane] = [] {
        didSet {
            for pane in oldValue { paneViews.remove(pane.view) }
            for pane in panes { paneViews.append(pane.view) }
        }
    }

    /// How the form looks.
    public lazy var theme = Theme.standard {
        didSet { context.setNeedsDisplay() }
    }

    /// A message under the form that stays until it is set to `nil`.
    public var banner: Notice? {
        didSet { context.setNeedsDisplay() }
    }

    /// What the form may do to the whole process while it is on the terminal.
    public var processEffects = ProcessEffects.all

    /// Whether every field that is shown has passed.
    @Property public private(set) var isValid: Bool
    /// The size of the screen.
    @Property public internal(set) var size: Size
    /// How the form ended, once it has.
    @Property public private(set) var outcome: Outcome?

    package let tree: FormTree
    /// Each input, before and after the form acts on it.
    package let inputEvents = PassthroughSubject<InputEvent, Never>()
    /// Sends whenever the user does something, in any host.
    package let activity = PassthroughSubject<Void, Never>()
    /// What a higher layer keeps with the form: the answers that it was given, rather than asked for.
    package var attachment: AnyObject?
    /// Whether keys that were typed before the form was drawn are dropped.
    package var discardsEarlyKeys = false
    /// Whether the form is drawn with no frame, in only the rows that it needs.
    package var isInline = false
    /// Whether the form is one field with no button, which Enter submits.
    let isQuestion: Bool
    let context = ViewContext()
    let focus: Focus
    let renderer = FormRenderer()
    var isConfirmingCancel = false
    /// From an edit until the pause after it.
    private(set) var isTyping = false
    var waitingInput: ArraySlice<Input> = []
    var unseenChange: UnseenChange?
    /// Whether what changes now is the user's own doing.
    var isActingOnInput = false
    /// Hears how far submitting has got.
    var reporting: AnyCancellable?
    /// The timer that turns the spinner.
    var nextFrame: AnyCancellable?
    /// Sends when the values have all passed, and are the ones that will be saved.
    let approvals = PassthroughSubject<Void, Never>()
    package var onRefusal: ((_ hasSecret: Bool) -> Void)?
    /// Told of each change to the tree, for a host that goes by the model rather than by the screen.
    var onChange: (FormTree.Change) -> Void = { _ in }

    private let paneViews = Group([])
    private var subscriptions: [AnyCancellable] = []
    private let edits = PassthroughSubject<Void, Never>()
    private var isFocusCheckDue = false

    /// Creates a form around a button whose `isEnabled` is yours to drive. Enabling it too soon does no
    /// harm: an invalid form is still never submitted.
    public convenience init(
        _ title: String, submitButton: Button, clock: FormClock = FormClock(), pages: [Page]
    ) {
        self.init(title, submitButton: submitButton, clock: clock, pages: pages, isQuestion: false)
        connectButtons()
    }

    private init(_ title: String, submitButton: Button, clock: FormClock, pages: [Page], isQuestion: Bool) {
        self.isQuestion = isQuestion
        self.title = title
        self.submitButton = submitButton
        self.pages = pages.isEmpty ? [Page([])] : pages
        focus = Focus(pages: self.pages, submitButton: submitButton)
        let views: [View] = self.pages + [submitButton, focus.nextButton, paneViews]
        tree = FormTree(clock: clock)
        _isValid = tree.isValid
        _outcome = tree.outcome
        _size = Property(.standard)

        context.owner = self
        tree.presenter = context
        tree.root.insert(views.map { $0.node }, at: 0)
        tree.onChange = { [weak self] in self?.treeDidChange($0) }
        tree.onReplacement = { [weak self] in self?.noteReplacement(in: $0) }
        focus.onMove = { [context, renderer] in
            renderer.followsFocus = true
            context.onReadiness()
            context.setNeedsDisplay()
        }
        context.onReadiness = { [weak self] in self?.resumeWaitingInput() }
        context.onRefusal = { [weak self] in self?.reportRefusal() }
        context.focus = { [weak self] in self?.focusedControl = $0 }
        context.controlWidth = { [weak self] in self.map { $0.renderer.controlWidth(in: $0.content) } }
        tree.submission.isPermitted = { submitButton.isEnabled }
        tree.submission.onEvent = { [weak self] in self?.respond(to: $0) }
        keep(
            edits.debounce(for: .milliseconds(800), scheduler: clock).sink { [weak self] in
                self?.typingDidPause()
            })
    }

    /// Creates a form of several pages, whose button is enabled exactly when the form is valid.
    public convenience init(
        _ title: String, submit: String = "Submit", clock: FormClock = FormClock(), pages: [Page]
    ) {
        self.init(title, submitButton: Button(submit), clock: clock, pages: pages)
        keep($isValid.sink { [submitButton] in submitButton.isEnabled = $0 })
    }

    /// Creates a form of one page, whose button is enabled exactly when the form is valid.
    public convenience init(
        _ title: String, submit: String = "Submit", clock: FormClock = FormClock(), _ views: [View]
    ) {
        self.init(title, submit: submit, clock: clock, pages: [Page(views)])
    }

    /// Creates an inline form of one field, with no button: one Enter submits it, and Esc cancels it at once.
    package convenience init(question field: Field) {
        self.init("", submitButton: Button(""), clock: FormClock(), pages: [Page([field])], isQuestion: true)
        field.standsAlone = true
        isInline = true
    }

    /// The scheduler for the form's pipelines.
    public var clock: FormClock { tree.clock }

    /// Every field, in order, those in groups too.
    public var fields: [Field] { pages.flatMap { $0.outline }.compactMap { $0.view.asField } }

    /// The values of the fields that are shown, by name, nested as their groups and rows are.
    public var values: FormValue { tree.root.data ?? .null }

    /// A message under the form, until the next key.
    public var notice: Notice? {
        get { context.notice }
        set { context.notice = newValue }
    }

    /// The control that keys go to. Setting it turns to the control's page.
    public var focusedControl: Control? {
        get { focus.control }
        set {
            tree.reclaimNodes()
            newValue.map(focus.move)
        }
    }

    /// Keeps a subscription for as long as the form exists.
    public func keep(_ subscription: AnyCancellable) {
        subscriptions.append(subscription)
    }

    /// Ends the form without a result.
    public func cancel() {
        tree.end(.cancelled)
    }

    /// Puts the form on show, at first or after it has ended, with its values as they are.
    package func begin() {
        if outcome != nil { notice = nil }
        isConfirmingCancel = false
        waitingInput = []
        unseenChange = nil
        let isUnderWay = outcome == nil && focusedControl != nil
        tree.reopen()
        if !isUnderWay { focus.start() }
    }

    private func treeDidChange(_ change: FormTree.Change) {
        switch change {
        case .value:
            isTyping = true
            edits.send()
        case .verdict: resumeWaitingInput()
        case .layout: checkFocus()
        case .added(let node):
            node.view.map(focus.noteAddition)
            checkFocus()
        case .removing(let node):
            node.view.map(focus.noteComingRemoval)
            checkFocus()
        case .reopened:
            focus.noteAllAsNew()
            checkFocus()
        }
        onChange(change)
        context.setNeedsDisplay()
    }

    private func checkFocus() {
        guard !exchange(&isFocusCheckDue, with: true) else { return }
        Propagation.whenSettled { [self] in
            isFocusCheckDue = false
            if outcome == nil { focus.leaveUnusableControl() }
        }
    }

    private func typingDidPause() {
        isTyping = false
        if tree.isAwaitingAnswers { context.setNeedsDisplay() }
        guard let field = focusedControl?.asField, field.fieldNode.isChanged, !field.showsBrokenRule else {
            return
        }
        field.showsBrokenRule = true
        context.setNeedsDisplay()
    }
}

extension View {
    /// The form that holds the view.
    public var form: Form? { context?.owner as? Form }

    /// Makes a subscription whenever the view is in an open form, and ends it whenever it is not.
    public func connect(_ subscribe: @escaping (Form) -> AnyCancellable) {
        node.connect { [weak self] _ in self?.form.map(subscribe) ?? .nothing }
    }
}
