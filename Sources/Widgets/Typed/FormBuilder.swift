/// Lists views one to a line, with `if`, `switch` and `for`. Those run once, as the form is built; for a view
/// that comes and goes with an answer, use `shown(when:)`.
@MainActor @resultBuilder public enum FormBuilder {
    /// A view.
    public static func buildExpression(_ view: View) -> [View] { [view] }
    /// Several lines.
    public static func buildBlock(_ lines: [View]...) -> [View] { lines.flatMap { $0 } }
    /// An `if` with no `else`.
    public static func buildOptional(_ views: [View]?) -> [View] { views ?? [] }
    /// One branch.
    public static func buildEither(first views: [View]) -> [View] { views }
    /// Another branch.
    public static func buildEither(second views: [View]) -> [View] { views }
    /// A `for` loop.
    public static func buildArray(_ rounds: [[View]]) -> [View] { rounds.flatMap { $0 } }

    /// Text is not a view.
    @available(*, unavailable, message: "wrap text in Note(…)")
    public static func buildExpression(_ text: String) -> [View] { [] }

    /// A property is not a view.
    @available(*, unavailable, message: "give the property to a field, as in TextField(\"Name\", plan.name)")
    public static func buildExpression<Value>(_ binding: Binding<Value>) -> [View] { [] }
}

extension Form {
    /// Creates a form from a list of views, or of pages.
    public convenience init(_ title: String, submit: String = "Submit", @FormBuilder views: () -> [View]) {
        var (pages, loose) = ([Page](), [View]())
        for view in views() {
            guard let page = view as? Page else {
                loose.append(view)
                continue
            }
            pages += (loose.isEmpty ? [] : [Page(exchange(&loose, with: []))]) + [page]
        }
        self.init(title, submit: submit, pages: pages + (loose.isEmpty ? [] : [Page(loose)]))
    }
}

extension Page {
    /// Creates a page from a list of views.
    public convenience init(_ title: String, @FormBuilder views: () -> [View]) {
        self.init(title: title, views())
    }
}
