import FormFiles

/// What `input`, `confirm` and `choose` share: one field from their flags, and the ways to have it answered.
@MainActor struct QuestionCommand {
    let invocation: Invocation

    /// `termform input`.
    func input() async throws {
        let name = invocation[.type] ?? "text"
        guard let type = FieldType(rawValue: name), FieldType.inputTypes.contains(type) else {
            let names = FieldType.inputTypes.map { $0.rawValue }
            throw invocation.usage("--type takes \(names.joined(separator: ", ")), not '\(name)'")
        }
        if type == .password, let option = [Option.answer, .default].first(where: invocation.has) {
            throw invocation.usage("\(option.flag) is not for a password, which ps would show to everyone")
        }
        try Output.requireOpen()
        let question = try question(type, label: invocation.operands.first)
        try await print(question) { [field = question.field] in
            let text = field.fieldNode.printedData(isForTerminal: Output.isTerminal)?.plainText ?? ""
            let lines = text.utf8.split(separator: 0x0a, omittingEmptySubsequences: false)
            return lines.flatMap { Output.line(Array($0)) }
        }
    }

    /// `termform confirm`.
    func confirm() async throws {
        let question = try question(
            .switch, label: invocation.operands.first ?? (hasLabelFlag ? nil : "Are you sure?"))
        // Nobody has agreed to a question unseen.
        question.form.discardsEarlyKeys = true
        var isYes = false
        try await print(question) { [field = question.field] in
            isYes = !field.isEmpty
            return []
        }
        guard isYes else { throw Failure.cancelled }
    }

    func question(_ type: FieldType, label: String?, lines: Options<Int>? = nil) throws(Failure)
        -> OneQuestion
    {
        guard label == nil || !hasLabelFlag else { throw invocation.usage("the label is given twice") }
        var keys = invocation.fieldKeys.map { FormValue.Member(key: $0.key, value: .string($0.value)) }
        if let label { keys.append(.init(key: "label", value: .string(label))) }
        if lines == nil, let standard = invocation[.default] {
            keys.append(.init(key: "default", value: .string(standard)))
        }
        if type == .select { keys.append(.init(key: "required", value: .bool(true))) }
        do {
            return try OneQuestion(type, keys: keys, check: invocation[.check], lines: lines)
        } catch {
            throw invocation.usage(error.description)
        }
    }

    /// Has the question answered in the way that the command line asks for, and prints the result.
    func print(_ question: OneQuestion, result: @escaping () -> [UInt8]) async throws {
        let timeout = try Countdown.seconds(in: invocation)
        guard let answer = invocation[.answer] else {
            let countdown = timeout.map {
                Countdown(from: $0, on: question.form, hasDefault: invocation.has(.default))
            }
            do {
                return try await Presenter(invocation: invocation).print(result, of: question.form)
            } catch  where countdown?.hasExpired == true {
                throw Failure("no answer came in time", status: .timedOut)
            }
        }
        let several = FormValue.array(invocation.values(of: .answer).map(FormValue.string))
        if let fault = await question.submit(invocation.has(.multiple) ? several : .string(answer)) {
            throw Failure("--answer: \(fault)", status: .refused)
        }
        try Presenter.printOnce(result(), after: "the answer passed")
    }

    private var hasLabelFlag: Bool { invocation.fieldKeys.contains { $0.key == "label" } }
}

extension FieldType {
    static var inputTypes: [FieldType] { allCases.filter { $0 != .select && $0 != .multiselect } }
}
