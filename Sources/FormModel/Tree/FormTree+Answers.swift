/// What is wrong with one of the answers that were given to a form.
package struct AnswerFault {
    package let path: String
    package let cause: String
}

extension FormTree {
    /// Gives the fields their answers, by name. `null` leaves a field as it is. Returns the names that
    /// match nothing; an answer that cannot be read becomes its field's fault.
    package func accept(_ answers: [FormValue.Member]) -> [AnswerFault] {
        var strays: [AnswerFault] = []
        Propagation.batch { root.accept(answers, strays: &strays) }
        return strays
    }

    /// Submits the form as it stands, with no screen, once every check has answered. Returns what kept it
    /// from being submitted.
    package func submitUnattended() async -> [AnswerFault] {
        var refusal: String?
        let listener = submission.onEvent
        submission.onEvent = { event in
            if case .refused(let reason) = event { refusal = reason }
            listener(event)
        }
        skipTypingPauses(true)
        defer {
            submission.onEvent = listener
            skipTypingPauses(false)
        }
        await wait { !self.isAwaitingAnswers }
        submission.request(retrying: false)
        await wait { self.submission.phase == .editing }
        guard outcome.wrappedValue != .submitted else { return [] }
        let faults = root.fields.compactMap { field in
            field.fault.map { AnswerFault(path: field.path, cause: $0) }
        }
        return faults.isEmpty
            ? [AnswerFault(path: "", cause: refusal ?? "the form was not submitted")] : faults
    }

    private func wait(until isOver: @escaping () -> Bool) async {
        guard !isOver() else { return }
        let time = RealTime(clock)
        await time.wait { isOver() || !self.isOpen }
        time.stop()
    }
}

extension GroupNode {
    /// The nodes that have a name in this group, those on its pages among them.
    package var namedNodes: [Node] {
        children.flatMap { $0.name == nil ? ($0 as? GroupNode)?.namedNodes ?? [] : [$0] }
    }

    fileprivate func accept(_ answers: [FormValue.Member], strays: inout [AnswerFault]) {
        let nodes = namedNodes
        let nodesByName = Dictionary(grouping: nodes) { $0.name ?? "" }
        for answer in answers {
            guard let named = nodesByName[answer.key] else {
                // Looking for a likely name is slow, and after a few it is no longer a slip of the hand.
                let names = strays.count < 10 ? nodes.compactMap { $0.name } : []
                let cause = "the form has no such field" + suggestion(for: answer.key, among: names)
                strays.append(AnswerFault(path: path(of: answer.key), cause: cause))
                continue
            }
            for node in named { Self.give(answer.value, to: node, strays: &strays) }
        }
    }

    private static func give(_ answer: FormValue, to node: Node, strays: inout [AnswerFault]) {
        switch (node, answer) {
        case (_, .null): break
        case (let field as FieldNode, _): try? field.accept(answer)
        case (let group as GroupNode, .object(let members)) where !group.isList:
            group.accept(members, strays: &strays)
        case (let group as GroupNode, .array(let rows)) where group.isList:
            do { try group.resize?(rows.count) } catch {
                return strays.append(AnswerFault(path: node.path, cause: error.description))
            }
            for (row, child) in zip(rows, group.children) { give(row, to: child, strays: &strays) }
        default:
            let shape = (node as? GroupNode)?.isList == true ? "a list, in [ ]" : "an object, in { }"
            strays.append(AnswerFault(path: node.path, cause: "must be \(shape)"))
        }
    }
}
