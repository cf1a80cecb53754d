/// Any number of rows of one kind, whose values make an array. The user adds and removes rows with buttons,
/// and can undo a removal.
///
///     let users = Repeated("Users", minimum: 1) { Group([TextField("Name"), TextField("Key")]) }
///     users.addRow()  // Users[1].Name, Users[1].Key
public final class Repeated: Container {
    /// Adds a row.
    public let addButton = Button("Add")
    /// Whether there is room for another row, for a limit that several lists share.
    public var canAddRow: () -> Bool = { true }

    private let makeRow: () -> View
    private let limits: ClosedRange<Int>
    private let undoButton = Button("Undo remove")
    /// Each row and then its Remove button, and last the buttons of the whole list.
    private lazy var rowsAndButtons: [View] = [addButton, undoButton]
    /// The rows that the user has removed, the latest last, and where each was.
    private var removed: [(row: View, index: Int)] = []

    /// Creates the rows. `row` makes a new field or group each time that it is called.
    public init(
        _ title: String, count: Int = 0, minimum: Int = 0, maximum: Int = .max, row: @escaping () -> View
    ) {
        makeRow = row
        limits = minimum...maximum
        let rows = (0..<count.clamped(from: minimum, to: maximum)).map { _ in row() }
        super.init(title: title, views: rows, groupNode: GroupNode(isList: true))
        node.name = title
        groupNode.resize = { [unowned self] count throws(Refusal) in try resize(to: count) }
        groupNode.renewRows = { [unowned self] count in
            views.prefix(count).reversed().forEach(remove)
            for _ in 0..<count { addRow() }
        }
        addButton.disabledReason = "\(title) can have at most \(Self.rows(maximum))."
        addButton.question = { "Add a row to \(title)?" }
        undoButton.disabledReason = addButton.disabledReason
        undoButton.isDestructive = true
        undoButton.joinsPrevious = true
        attach(addButton) { $0.addRowForUser() }
        attach(undoButton) { $0.undoRemoval() }
    }

    /// Adds a new row at the end, and returns it.
    @discardableResult
    public func addRow() -> View {
        let row = makeRow()
        append(row)
        return row
    }

    override var members: [View] { rowsAndButtons }

    override func didInsertViews(in range: Range<Int>) {
        let added = views[range].flatMap { [$0, removeButton(for: $0)] }
        rowsAndButtons.insert(contentsOf: added, at: 2 * range.lowerBound)
        updateButtons(afterAdding: range.count)
    }

    override func didRemoveView(at index: Int) {
        groupNode.removeAccessory(rowsAndButtons[2 * index + 1].node)
        rowsAndButtons.removeSubrange(2 * index...2 * index + 1)
        updateButtons(afterAdding: 0)
    }

    /// A row's number, counted from 1.
    func number(of row: View) -> Int { (rowsAndButtons.position(of: row) ?? 0) / 2 + 1 }

    private func updateButtons(afterAdding count: Int) {
        // Only when the count crosses the minimum is there a button to show or hide.
        if views.count <= limits.lowerBound + count {
            for index in views.indices {
                rowsAndButtons[2 * index + 1].isHidden = views.count <= limits.lowerBound
            }
        }
        addButton.isEnabled = views.count < limits.upperBound
        undoButton.isEnabled = addButton.isEnabled
        undoButton.isHidden = removed.isEmpty
    }

    private static func rows(_ count: Int) -> String { count == 1 ? "1 row" : "\(count) rows" }

    private func attach(_ button: Button, action: @escaping (Repeated) -> Void) {
        groupNode.addAccessory(button.node)
        button.node.keep(button.publisher(for: .pressed).sink { [weak self] _ in self.map(action) })
    }

    private func removeButton(for row: View) -> Button {
        let button = Button("Remove")
        button.isDestructive = true
        button.joinsPrevious = true
        button.question = { [unowned self, unowned row] in "Remove row \(number(of: row)) of \(title)" }
        // A weak reference would slow down every later use of the row.
        attach(button) { [id = ObjectIdentifier(row)] in $0.removeForUser(row: id) }
        return button
    }

    private func resize(to count: Int) throws(Refusal) {
        guard count >= limits.lowerBound else {
            throw Refusal("must have at least \(Self.rows(limits.lowerBound))")
        }
        guard count <= limits.upperBound else {
            throw Refusal("must have at most \(Self.rows(limits.upperBound))")
        }
        views.dropFirst(count).reversed().forEach(remove)
        for _ in views.count..<max(count, views.count) {
            guard canAddRow() else { throw Refusal("has more rows than the form has room for") }
            addRow()
        }
    }

    private func hasRoom() -> Bool {
        guard node.tree?.submission.phase != .sending else { return false }
        if !canAddRow() { context?.notice = Notice("The form has no room for another row.", .invalid) }
        return canAddRow()
    }

    private func addRowForUser() {
        if hasRoom() { focusFirstControl(in: addRow()) }
    }

    private func removeForUser(row id: ObjectIdentifier) {
        guard node.tree?.submission.phase != .sending,
            let index = views.firstIndex(where: { ObjectIdentifier($0) == id })
        else { return }
        let row = views[index]
        removed = removed.suffix(19) + [(row, index)]
        remove(row)
        // A second press by mistake then puts it back.
        context?.focus(undoButton)
    }

    private func undoRemoval() {
        guard hasRoom(), let (row, index) = removed.popLast() else { return }
        insert(row, at: index)
        focusFirstControl(in: row)
    }

    private func focusFirstControl(in row: View) {
        guard let control = row.controlInside(where: { $0.canTakeFocus }) else { return }
        context?.focus(control)
    }
}
