import Widgets

extension Form {
    /// The values of the fields that are shown, less those that a form file leaves out of the result.
    func output(reading read: @MainActor (FieldNode) -> FormValue? = { $0.data }) -> FormValue {
        let ledger = givenAnswers.ledger
        return tree.root.value { ledger[$0]?.isOutput == false ? nil : read($0) }
    }
}
