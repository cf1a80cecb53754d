/// A property of the value that a `TypedForm` edits. Give it to a field; its own properties are bindings too.
///
/// It stores nothing. Each field holds its own value, and the typed value is read from the fields.
@MainActor @dynamicMemberLookup public struct Binding<Value> {
    /// What the property held when the form was built.
    let initial: Value
    /// The property as the fields now have it.
    let read: () -> Value
    /// Adds a step to the reading of the whole value.
    let addStep: (@escaping (inout Value) -> Void) -> Void
    let scope: BindingScope
    let path: [AnyKeyPath]
    /// The names on the way from the nearest group, if they are all known.
    var names: [String]?

    /// A property of this one.
    public subscript<Part>(dynamicMember keyPath: WritableKeyPath<Value, Part>) -> Binding<Part> {
        // A stored property describes itself as `\Type.name`.
        let name = "\(keyPath)".split(separator: ".").last.map(String.init).flatMap {
            $0.contains("<") ? nil : $0
        }
        return Binding<Part>(
            initial: initial[keyPath: keyPath], read: { [read] in read()[keyPath: keyPath] },
            addStep: { [addStep] step in addStep { step(&$0[keyPath: keyPath]) } }, scope: scope,
            path: path + [keyPath],
            names: name.flatMap { name in names.map { $0 + [name] } })
    }

    /// The binding of a whole value: a form's, or a row's.
    static func whole(_ initial: Value) -> Binding {
        let steps = Steps()
        let read = { steps.all.reduce(into: initial) { value, step in step(&value) } }
        return Binding(
            initial: initial, read: read, addStep: { steps.all.append($0) }, scope: BindingScope(), path: [],
            names: [])
    }

    /// Has a view give this property its value while it is shown. A hidden one leaves the property as it was given.
    func attach<Source: View>(_ view: Source, value: @escaping (Source) -> Value?) {
        if let names, !names.isEmpty { view.named(names.joined(separator: ".")) }
        addStep { [weak view] property in
            if let view, view.isShown, let value = value(view) { property = value }
        }
        if let field = view.asField { scope.add(field, at: path) }
    }

    /// Calls `use` with the fields that edit this property or a part of it, once they have all been made.
    func withFields(_ use: @escaping ([Field]) -> Void) {
        BindingScope.whenBuilt { [scope, path] in use(scope.fields(under: path)) }
    }

    private final class Steps {
        var all: [(inout Value) -> Void] = []
    }
}

/// Which field edits which property of one whole value.
@MainActor final class BindingScope {
    private struct Entry {
        let path: [AnyKeyPath]
        weak var field: Field?
    }

    /// What waits for the builder that is running, since a field may name one that comes after it.
    private static var waiting: [() -> Void]?
    private var entries: [Entry] = []

    static func build<Result>(_ body: () -> Result) -> Result {
        guard waiting == nil else { return body() }
        waiting = []
        let result = body()
        for work in waiting.take() ?? [] { work() }
        return result
    }

    static func whenBuilt(_ work: @escaping () -> Void) {
        if waiting?.append(work) == nil { work() }
    }

    var hasFieldForWholeValue: Bool { entries.contains { $0.path.isEmpty } }

    func add(_ field: Field, at path: [AnyKeyPath]) {
        entries.append(Entry(path: path, field: field))
    }

    func fields(under path: [AnyKeyPath]) -> [Field] {
        entries.filter { $0.path.starts(with: path) }.compactMap { $0.field }
    }
}
