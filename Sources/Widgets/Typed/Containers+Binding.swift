extension Group {
    /// Creates a group for a nested struct, whose own properties are given to its views.
    public convenience init<Value>(
        _ title: String, _ property: Binding<Value>, @FormBuilder views: (Binding<Value>) -> [View]
    ) {
        var inside = property
        inside.names = []
        self.init(title, views(inside))
        property.attach(self) { _ in nil }
    }
}

extension Repeated {
    /// Creates a row for each element of an array. A row that the user adds starts as `new`.
    public convenience init<Element>(
        _ title: String, _ property: Binding<[Element]>, new: Element, minimum: Int = 0, maximum: Int = .max,
        @FormBuilder row: @escaping (Binding<Element>) -> [View]
    ) {
        var given = property.initial[...]
        self.init(title, count: given.count, minimum: minimum, maximum: max(maximum, given.count)) {
            let element = Binding.whole(given.popFirst() ?? new)
            let views = BindingScope.build { row(element) }
            // A row that is one field for the whole element has that field's value, not an object.
            let isWhole = views.count == 1 && element.scope.hasFieldForWholeValue
            let view = isWhole ? views[0] : Group(views)
            view.readElement = element.read
            return view
        }
        property.attach(self) { $0.views.filter { $0.isShown }.compactMap { $0.readElement?() as? Element } }
    }
}
