import Widgets

/// The answers that a form gets with no asking: from variables, files and settings. Give the weaker first;
/// variables are read at the start, and only a setting overrules them.
@MainActor package final class GivenAnswers {
    /// An answer, where it came from, and the nodes of its name.
    private struct GivenAnswer {
        let origin: String
        let nodes: [Node]
    }

    /// A row that a stronger answer has replaced must be freed, or it would count towards the limit on fields.
    private struct Defaulted {
        weak var node: Node?
        let origin: String
    }

    let ledger: FieldLedger
    private let tree: FormTree
    private var answersFile: String?
    /// What had no place in the file of answers.
    private var unplaced: [AnswerFault] = []
    private var fromDefaults: [Defaulted] = []
    private var fromAnswers: [GivenAnswer] = []
    private var ahead: [GivenAnswer] = []
    private var listsWithSettings: Set<ObjectIdentifier> = []

    init(to tree: FormTree, ledger: FieldLedger) {
        self.tree = tree
        self.ledger = ledger
        var given: [(nodes: [Node], answer: FormValue)] = []
        for field in tree.root.fields {
            guard let variable = ledger[field]?.variable else { continue }
            do {
                guard let text = try String(variable: variable) else { continue }
                answerAhead([field], with: .string(text), from: "$\(variable)")
                given.append(([field], .string(text)))
            } catch {
                answerAhead([field], with: .string(""), from: "$\(variable)")
                field.refuse(error)
            }
        }
        confirm(given)
    }

    /// Starts the form with a saved result. Returns a note on each part of it that has no place.
    package func readDefaults(at path: String) throws(FileFault) -> [String] {
        let (delivery, file) = try deliver(path, keepsNulls: true)
        fromDefaults = delivery.given.flatMap { $0.nodes }.map { Defaulted(node: $0, origin: file) }
        return (delivery.strays + delivery.misfits).map { "\(file): \($0.path): ignored: \($0.cause)" }
    }

    package func readAnswers(at path: String) throws(FileFault) {
        let (delivery, file) = try deliver(path, keepsNulls: false)
        answersFile = file
        unplaced = delivery.strays + delivery.misfits
        fromAnswers = delivery.given.map { GivenAnswer(origin: file, nodes: $0.nodes) }
    }

    /// Answers the fields at some paths, such as `users[0].name`. Settings for one multiselect add up.
    package func set(_ settings: [(path: String, text: String)]) throws(Refusal) {
        var given: [(nodes: [Node], answer: FormValue)] = []
        var choices: [String: [FormValue]] = [:]
        for (path, text) in settings {
            let found: FieldPath
            do { found = try FieldPath(path, in: tree.root) } catch { throw Refusal("\(path): \(error)") }
            guard !found.fields.contains(where: { $0.isSecret }) else {
                throw Refusal("\(path): ps would show a password to everyone; give the field an 'env'")
            }
            listsWithSettings.formUnion(found.lists.map(ObjectIdentifier.init))
            if case .array? = found.fields[0].data { choices[path, default: []].append(.string(text)) }
            let answer = choices[path].flatMap { $0.count > 1 ? FormValue.array($0) : nil } ?? .string(text)
            answerAhead(found.fields, with: answer, from: "--set")
            given.append((found.fields, answer))
        }
        confirm(given)
    }

    /// Whether variables and settings have answered every field that is shown, once sources have had their say.
    package func leaveNothingToAsk() async -> Bool {
        guard !ahead.isEmpty, isAnswered(tree.root) else { return false }
        await tree.settle()
        return isAnswered(tree.root)
    }

    /// Submits the form with no terminal.
    package func submit() async throws(RefusedAnswers) {
        let faults = await tree.submitUnattended(unplaced: unplaced)
        guard !faults.isEmpty else { return }
        var origins: [ObjectIdentifier: String] = [:]
        for given in fromDefaults {
            if let node = given.node { origins[ObjectIdentifier(node)] = given.origin }
        }
        for given in fromAnswers + ahead {
            for node in given.nodes { origins[ObjectIdentifier(node)] = given.origin }
        }
        throw RefusedAnswers(
            faults: faults.map { fault in
                let origin = origins[ObjectIdentifier(fault.node)] ?? answersFile ?? "termform"
                return [origin, fault.path, fault.cause].filter { !$0.isEmpty }.joined(separator: ": ")
            })
    }

    /// A note on each answer that is not in the result, since its field is hidden.
    package var notesOnHiddenFields: [String] {
        // A hidden group is named once, and not for each thing in it.
        let outermost = fromAnswers.filter { $0.nodes[0].parent?.isShown == true }
        return (outermost + ahead)
            .filter { given in given.nodes.allSatisfy { !$0.isShown && $0.tree != nil } }
            .map { "\($0.origin): \($0.nodes[0].path): ignored: the field is hidden" }
    }

    private func deliver(_ path: String, keepsNulls: Bool) throws(FileFault) -> (Delivery, file: String) {
        let values = try FileValue(contentsOf: path)
        let delivery = Delivery(
            fromFile: .object(try values.members()), to: tree.root, keepsNulls: keepsNulls)
        confirm(delivery.given)
        return (delivery, values.file)
    }

    private func answerAhead(_ fields: [FieldNode], with answer: FormValue, from origin: String) {
        for field in fields {
            try? field.accept(answer)
            field.isAnsweredAhead = true
        }
        ahead.append(GivenAnswer(origin: origin, nodes: fields))
    }

    /// A field that only confirms another is in no result, so unless it is given too, it gets the same answer.
    private func confirm(_ given: [(nodes: [Node], answer: FormValue)]) {
        guard !given.isEmpty else { return }
        var followers: [ObjectIdentifier: [FieldNode]] = [:]
        for field in tree.root.fields {
            for twin in ledger[field]?.twins ?? [] { followers[twin, default: []].append(field) }
        }
        // The last answer for a field is the one that holds, and it is taken first.
        var leaders = given.flatMap { nodes, answer in nodes.map { (node: $0, answer: answer) } }
        var answered = Set(leaders.map { ObjectIdentifier($0.node) })
        while let (leader, answer) = leaders.popLast() {
            let isAhead = (leader as? FieldNode)?.isAnsweredAhead == true
            for field in followers[ObjectIdentifier(leader)] ?? [] where isAhead || !field.isAnsweredAhead {
                guard answered.insert(ObjectIdentifier(field)).inserted else { continue }
                try? field.accept(answer)
                field.isAnsweredAhead = isAhead
                leaders.append((field, answer))
            }
        }
    }

    /// A list is still to be asked, unless a setting has named one of its rows.
    private func isAnswered(_ node: Node) -> Bool {
        guard node.isShown else { return true }
        guard let group = node as? GroupNode else { return (node as? FieldNode)?.isAnsweredAhead ?? true }
        if group.isList && !listsWithSettings.contains(ObjectIdentifier(group)) { return false }
        return group.children.allSatisfy(isAnswered)
    }
}

extension Form {
    /// A form that no file describes starts with none, and with an empty ledger.
    package internal(set) var givenAnswers: GivenAnswers {
        get {
            let answers = attachment as? GivenAnswers ?? GivenAnswers(to: tree, ledger: FieldLedger())
            attachment = answers
            return answers
        }
        set { attachment = newValue }
    }
}
