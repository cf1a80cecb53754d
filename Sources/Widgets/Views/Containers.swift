/// Views that are shown together.
public final class Page: Container {
    /// Creates a page. Its title is shown after the form's.
    public init(title: String = "", _ views: [View]) {
        super.init(title: title, views: views, groupNode: GroupNode())
    }
}

/// Views under a heading, whose values nest under the group's name. A group with no title has no heading
/// and no name, and only lets its views come and go together.
///
///     let database = Group("Database", [host, port]).named("db")  // db.host, db.port
public final class Group: Container {
    /// Creates a group with no title.
    public convenience init(_ views: [View]) {
        self.init("", views)
    }

    /// Creates a group.
    public init(_ title: String, _ views: [View]) {
        super.init(title: title, views: views, groupNode: GroupNode())
        node.name = title.isEmpty ? nil : title
    }
}

/// Any number of rows of one kind, whose values make an array.
///
///     let users = Repeated("Users") { Group([TextField("Name"), TextField("Key")]) }
///     users.addRow()  // Users[0].Name, Users[0].Key
public final class Repeated: Container {
    private let makeRow: () -> View

    /// Creates the rows. `row` makes a new field or group each time that it is called.
    public init(_ title: String, count: Int = 0, row: @escaping () -> View) {
        makeRow = row
        super.init(title: title, views: (0..<count).map { _ in row() }, groupNode: GroupNode(isList: true))
        node.name = title
        groupNode.resize = { [unowned self] count in
            views.dropFirst(count).reversed().forEach(remove)
            for _ in views.count..<max(count, views.count) { addRow() }
        }
    }

    /// Adds a new row at the end, and returns it.
    @discardableResult
    public func addRow() -> View {
        let row = makeRow()
        append(row)
        return row
    }
}

extension View {
    /// Gives a field or a group its key in results and answers. By default that is its label or title.
    @discardableResult
    public func named(_ name: String) -> Self {
        node.name = name
        return self
    }

    /// Where a field or a group is in its form's values, as in `users[1].name`.
    public var path: String { node.path }
}
