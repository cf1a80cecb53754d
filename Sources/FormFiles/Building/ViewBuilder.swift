import Widgets

/// From a form file's items to its views, at the start and for each row that is added later.
@MainActor struct ViewBuilder {
    let place: FormPlace
    let ledger: FieldLedger
    /// Whether the items have been built once already, and so have no mistakes.
    private var isTried = false
    private var isInRow = false

    init(place: FormPlace, ledger: FieldLedger) {
        self.place = place
        self.ledger = ledger
    }

    /// A view for each item.
    func views(of items: [FormItem], inside outer: Scope?) throws(FileFault) -> [View] {
        let scope = try Scope(items, inside: outer)
        if !isTried { try scope.refuseCircles() }
        for case let entry? in scope.fields {
            ledger.add(try entry.connect(in: place, scope: scope))
        }
        let views = try zip(items, scope.fields).map { item, entry throws(FileFault) in
            if let entry { entry.field } else { try view(of: item, in: scope) }
        }
        try scope.addConditions(to: views)
        return views
    }

    /// A note, a group or a repeat.
    private func view(of item: FormItem, in scope: Scope) throws(FileFault) -> View {
        guard let name = item.name else {
            let note = Note(try item.description.required("label").text())
            ledger.add(.init(node: note.node))
            return note
        }
        let title = try item.description["label"]?.text() ?? name
        let view: View =
            if case .repeated(let row, let count) = item.kind {
                try repeated(title, row: row, count: count, in: scope)
            } else {
                Group(title, try views(of: item.members, inside: scope))
            }
        view.named(name)
        if let standard = item.description["default"] { try give(standard, to: view) }
        return view
    }

    private func repeated(_ title: String, row: FormItem, count: ClosedRange<Int>, in scope: Scope)
        throws(FileFault) -> Repeated
    {
        var builder = self
        builder.isInRow = true
        if !isTried { _ = try builder.row(row, in: scope) }
        builder.isTried = true
        let rows = Repeated(title, minimum: count.lowerBound, maximum: count.upperBound) { [builder] in
            do { return try builder.row(row, in: scope) } catch { return Note("\(error)") }
        }
        rows.canAddRow = { [ledger] in ledger.hasRoom(for: row.size) }
        // Otherwise rows that hold only empty repeats would have no limit.
        if isInRow { ledger.add(.init(node: rows.node)) }
        return rows
    }

    private func row(_ item: FormItem, in scope: Scope) throws(FileFault) -> View {
        if case .field = item.kind { return try views(of: [item], inside: scope)[0] }
        return Group(try views(of: item.members, inside: scope))
    }

    private func give(_ standard: FileValue, to view: View) throws(FileFault) {
        let delivery = Delivery(of: standard.value, to: view.node)
        guard !isTried, let fault = (delivery.strays + delivery.misfits + delivery.unread).first else {
            return
        }
        throw standard.fault("\(fault.path): \(fault.cause)")
    }
}
