/// Hears of changes to one node. The view that shows the node is its observer.
@MainActor package protocol NodeObserver: AnyObject {
    /// The node's value or text was written. `wasBreakingRule` is how things stood before.
    func entryDidChange(wasBreakingRule: Bool)
}

/// A place in a form's tree. A plain node, such as a label's, holds no value.
@MainActor package class Node: Derived {
    private struct Dependent {
        weak var state: Derived?
    }

    /// The node's key in its group's result.
    package var name: String?
    /// The view takes itself away when it is freed. A weak reference would slow down every use of it.
    nonisolated(unsafe) package unowned(unsafe) var observer: (any NodeObserver)?
    package let isHidden = Property(false)
    package let isEnabled = Property(true)
    /// Whether the node counts: it is not hidden or removed, its conditions are met, and so for its groups.
    @exclusivity(unchecked) package private(set) var isShown = true
    package private(set) weak var parent: GroupNode?
    package private(set) weak var tree: FormTree?

    /// Goes up whenever the node's value changes, or it comes or goes.
    var revision = 0
    var conditions: [Condition] = []
    var unmetConditionCount = 0
    private var isRemoved = false
    private var dependents: [Dependent] = []
    private var connectors: [(FormTree) -> AnyCancellable] = []
    private var connections: [AnyCancellable] = []
    private var subscriptions: [AnyCancellable] = []

    package override init() {
        super.init()
        isHidden.write = { [unowned self] in setHidden($0) }
        isEnabled.write = { [unowned self] in setEnabled($0) }
    }

    /// Where the node is, as in `users[1].name`.
    package var path: String { parent?.path(of: self) ?? name ?? "" }

    /// What the node adds to the result.
    package var data: FormValue? { nil }

    /// Keeps a subscription for as long as the node exists.
    package func keep(_ subscription: AnyCancellable) {
        subscriptions.append(subscription)
    }

    /// Makes a subscription whenever the node is in an open form, and ends it whenever it is not.
    package func connect(_ subscribe: @escaping (FormTree) -> AnyCancellable) {
        connectors.append(subscribe)
        guard let tree, tree.isOpen else { return }
        Propagation.batch { connections.append(subscribe(tree)) }
    }

    /// Makes a change that could alter the result: now, or once the values that are being saved have been.
    package func change(_ write: @escaping () -> Void) {
        if let submission = submissionUnderWay { submission.hold(write) } else { Propagation.batch(write) }
    }

    var holdsValues: Bool { false }

    func collectFields(into fields: inout [FieldNode]) {}

    var submissionUnderWay: Submission? {
        holdsValues ? tree.flatMap { $0.submission.phase == .sending ? $0.submission : nil } : nil
    }

    override func update() {
        let isNowShown =
            !isHidden.wrappedValue && !isRemoved && unmetConditionCount == 0 && parent?.isShown != false
        guard exchange(&isShown, with: isNowShown) != isNowShown else { return }
        revision += 1
        visibilityDidChange()
    }

    func visibilityDidChange() {
        updateDependents()
        tree?.layoutDidChange(at: self)
    }

    func addDependent(_ state: Derived) {
        // Sweeping only when the array is full keeps the cost of each addition constant.
        if dependents.count == dependents.capacity {
            dependents.removeAll { $0.state == nil }
            dependents.reserveCapacity(2 * dependents.count)
        }
        dependents.append(Dependent(state: state))
    }

    final func updateDependents() {
        for dependent in dependents {
            dependent.state?.setNeedsUpdate()
        }
    }

    /// Puts the node in a group, or takes it out of all.
    func move(to newParent: GroupNode?) {
        parent = newParent
        isRemoved = newParent == nil
        join(newParent?.tree)
    }

    /// Ends the node's subscriptions in its old form, and makes them in the new one if that is open.
    func join(_ newTree: FormTree?) {
        connections = []
        if let tree, let newTree, tree !== newTree { tree.hasLentNodes = true }
        tree = newTree
        if let tree, tree.isOpen {
            connections = connectors.map { $0(tree) } + connections
        }
        if tree?.isOpen != false { setNeedsUpdate() }
    }

    private func setHidden(_ hides: Bool) {
        change { [self] in
            guard hides != isHidden.wrappedValue else { return }
            isHidden.store(hides)
            setNeedsUpdate()
        }
    }

    private func setEnabled(_ enables: Bool) {
        guard enables != isEnabled.wrappedValue else { return }
        Propagation.batch {
            isEnabled.store(enables)
            tree?.layoutDidChange(at: self)
        }
    }
}
