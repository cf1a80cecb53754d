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
