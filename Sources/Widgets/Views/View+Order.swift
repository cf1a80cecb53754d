/// Finding one's way from a view, with no need to go through the whole form.
extension View {
    final var container: Container? { node.parent?.view?.asContainer }

    /// The view, and then the containers around it, from the innermost.
    final var lineage: some Sequence<View> { sequence(first: self) { $0.container } }

    /// The view, and all that it holds.
    final var subtree: [View] { [self] + (asContainer?.outline.map { $0.view } ?? []) }

    /// The first control in the view that passes a test, or the last if going backwards. It may be the view itself.
    final func controlInside(forward: Bool = true, where isWanted: (Control) -> Bool) -> Control? {
        if let control = asControl { return isWanted(control) ? control : nil }
        return asContainer?.members[...].control(forward: forward, where: isWanted)
    }

    /// The nearest control on the page, after or before the view, that passes a test.
    final func controlBeyond(forward: Bool, where isWanted: (Control) -> Bool) -> Control? {
        guard let container, let index = container.members.position(of: self) else { return nil }
        let others = forward ? container.members[(index + 1)...] : container.members[..<index]
        return others.control(forward: forward, where: isWanted)
            ?? container.controlBeyond(forward: forward, where: isWanted)
    }
}

extension ArraySlice<View> {
    @MainActor fileprivate func control(forward: Bool, where isWanted: (Control) -> Bool) -> Control? {
        var rest = self
        while let view = forward ? rest.popFirst() : rest.popLast() {
            if let control = view.controlInside(forward: forward, where: isWanted) { return control }
        }
        return nil
    }
}

extension Array where Element: View {
    /// Where a view is. Each remembers where it was last found, so only those that have moved are searched.
    @MainActor func position(of view: View) -> Int? {
        if indices.contains(view.lastPosition) && self[view.lastPosition] === view {
            return view.lastPosition
        }
        var found: Int?
        for index in indices.reversed() {
            let hasMoved = exchange(&self[index].lastPosition, with: index) != index
            if found != nil && !hasMoved { break }
            if self[index] === view { found = index }
        }
        return found
    }
}

extension [Page] {
    /// Which page a view is on.
    @MainActor func page(of view: View) -> Int? {
        view.container.map { page(of: $0) } ?? position(of: view)
    }

    /// A view's page, and its position in each container from there down. Earlier views have lesser places.
    @MainActor func place(of view: View) -> [Int] {
        view.lineage.compactMap { $0.container?.members.position(of: $0) ?? position(of: $0) }.reversed()
    }
}
