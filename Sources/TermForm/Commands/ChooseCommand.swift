import FormFiles
import Glibc
import Matching

/// `termform choose`.
@MainActor struct ChooseCommand {
    let invocation: Invocation

    func run() async throws {
        try Output.requireOpen()
        guard !invocation.operands.isEmpty || isatty(STDIN_FILENO) == 0 else {
            throw invocation.usage("choose needs options, as arguments or on standard input")
        }
        let input = OptionInput(arguments: invocation.operands, separator: invocation.has(.null) ? 0 : 0x0a)
        if let filter = invocation[.filter] { return try printMatches(of: filter, in: input) }

        let list = LineList(hasColumns: invocation.has(.columns), separator: input.separator)
        let options = Options(list)
        let command = QuestionCommand(invocation: invocation)
        let question = try command.question(
            invocation.has(.multiple) ? .multiselect : .select, label: nil, lines: options)
        let feed = OptionFeed(
            input, into: list, options: options, of: question, defaults: invocation.values(of: .default))
        // Only a list that is drawn on a terminal is of use before it is whole.
        try feed.start(
            waitsForAll: [.answer, .plain, .replay].contains(where: invocation.has) || Form.isTerminalDumb)
        do {
            try await command.print(question) { [field = question.field, separator = input.separator] in
                let chosen =
                    (field as? MultiSelect<Int>)?.value ?? [(field as? Select<Int>)?.value].compactMap { $0 }
                return chosen.flatMap { Output.line(list.bytes(ofValue: $0), ending: separator) }
            }
        } catch {
            throw feed.failure ?? error
        }
    }

    private func printMatches(of filter: String, in input: OptionInput) throws(Failure) {
        let hasColumns = invocation.has(.columns)
        var sieve = Sieve(Query(filter, column: hasColumns))
        try input.read { sieve.append($0) }
        guard sieve.count > 0 else { throw Failure.cancelled }
        var lines = LineWriter(ending: input.separator)
        sieve.forEachRanked { lines.write(LineList.value(in: $0, hasColumns: hasColumns)) }
        try lines.finish()
    }
}
