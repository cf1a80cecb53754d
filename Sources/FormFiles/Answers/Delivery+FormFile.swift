import Widgets

extension Delivery {
    /// Hands over what a file gives. A field that was answered ahead keeps that answer. With `keepsNulls`, `null`
    /// empties a field whose result is `null` when it is empty.
    init(fromFile answer: FormValue, to node: Node, keepsNulls: Bool = false) {
        self.init(of: answer, to: node) { answer, node in
            guard let field = node as? FieldNode else { return answer != .null }
            if field.isAnsweredAhead { return false }
            return answer != .null || keepsNulls && (try? field.reading(of: .null)) == .null
        }
    }
}

extension FieldNode {
    var isAnsweredAhead: Bool {
        get { view?.asField?.isAnsweredAhead ?? false }
        set { view?.asField?.isAnsweredAhead = newValue }
    }
}
