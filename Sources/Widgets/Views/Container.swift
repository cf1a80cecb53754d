/// A view that holds others, which can come and go while the form runs: a `Page`, a `Group` or `Repeated`.
///
/// The focus, the form's validity and its checks follow. A view that is removed is let go of, with its
/// subscriptions. While the form is submitting, a change waits until that has ended.
public class Container: View {
    /// The words above the views.
    public let title: String
    /// The views, from the top.
    public private(set) var views: [View] = []

    let groupNode: GroupNode

    init(title: String, views: [View], groupNode: GroupNode) {
        self.title = title
        self.groupNode = groupNode
        super.init(node: groupNode)
        insert(views, at: 0)
    }

    /// Adds a view at the end.
    public func append(_ view: View) {
        insert(view, at: .max)
    }

    /// Adds a view at a place among `views`. One that is elsewhere in the same form is moved.
    public func insert(_ view: View, at index: Int) {
        node.change { [self] in
            if view.node.tree === node.tree { view.container?.remove(view) }
            insert([view], at: index.clamped(from: 0, to: views.count))
        }
    }

    /// Takes a view out. It keeps its value, and can be added again.
    public func remove(_ view: View) {
        node.change { [self] in
            guard let index = views.lastIndex(where: { $0 === view }) else { return }
            groupNode.remove(at: index)
            views.remove(at: index)
            didRemoveView(at: index)
        }
    }

    public override var spokenText: String? { title.isEmpty ? nil : title }

    public override func height(forWidth width: Int) -> Int { title.isEmpty ? 0 : 1 }

    public override func draw(on canvas: inout Canvas) {
        canvas.write(title, .title)
    }

    override var asContainer: Container? { self }

    /// What is laid out inside: the views, and any buttons of the container's own.
    var members: [View] { views }

    /// Every view inside, hidden ones too, in order.
    final var outline: [Placement] {
        var placements: [Placement] = []
        addPlacements(to: &placements, depth: 0)
        return placements
    }

    // These two are called in the same change.
    func didInsertViews(in range: Range<Int>) {}
    func didRemoveView(at index: Int) {}

    private func addPlacements(to placements: inout [Placement], depth: Int) {
        for view in members {
            placements.append(Placement(view: view, depth: depth))
            guard let inner = view.asContainer else { continue }
            inner.addPlacements(to: &placements, depth: inner.title.isEmpty ? depth : depth + 1)
        }
    }

    private func insert(_ newViews: [View], at index: Int) {
        views.insert(contentsOf: newViews, at: index)
        groupNode.insert(newViews.map { $0.node }, at: index)
        didInsertViews(in: index..<index + newViews.count)
    }
}

/// A view, and how many titled groups are around it.
struct Placement {
    let view: View
    let depth: Int
}
