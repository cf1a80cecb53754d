import Testing
import Widgets

/// What a person sees is what was checked, and is what gets submitted.
@MainActor struct OneTruthTests {
    @Test(arguments: 0..<30) func whatIsSeenIsWhatIsCheckedAndSubmitted(seed: Int) throws {
        let random = RandomForm(seed: seed)
        var saved: (values: FormValue, seen: [String])?
        random.onSave = { [unowned random] in
            saved = (random.form.values, seen(in: random))
            for specimen in random.specimens where specimen.field.isShown && specimen.field.form != nil {
                #expect(specimen.field.verdict.isValid, "\(specimen.field.label) was submitted")
                #expect(specimen.isVerdictRight(allowingPending: false))
            }
        }
        let ending = random.form.$outcome.sink { [unowned random] outcome in
            guard outcome == .submitted else { return }
            #expect(random.form.values == saved?.values)
            #expect(seen(in: random) == saved?.seen)
        }
        defer { ending.cancel() }

        for step in 0..<120 {
            let isQuiet = random.step()
            // An ended form is run again, as a retry loop would.
            let hasEnded = random.form.outcome != nil
            if hasEnded { _ = Replay(random.form, size: random.form.size) }
            try checkEveryField(of: random, isQuiet: isQuiet && !hasEnded, "step \(step)")
            if random.isSaving { try #require(seen(in: random) == saved?.seen, "step \(step)") }
        }
    }

    /// A property about submitting says nothing unless the random forms get that far.
    @Test func randomFormsAreOftenSubmitted() {
        let outcomes = (0..<20).map { seed in
            let random = RandomForm(seed: seed)
            for _ in 0..<200 where random.form.outcome == nil { _ = random.step() }
            return random.form.outcome
        }
        #expect(outcomes.count { $0 == .submitted } >= 10)
    }

    private func checkEveryField(of random: RandomForm, isQuiet: Bool, _ step: String) throws {
        let screen = random.replay.screen
        let lines = screen.lines
        let shown = random.form.fields.filter(\.isShown)
        for specimen in random.specimens {
            let field = specimen.field
            let context: Comment =
                "\(step), \(field.label) \(field.verdict)\n\(lines.filter { !$0.isEmpty }.joined(separator: "\n"))"
            let row = row(of: field, in: lines)
            try #require((row != nil) == shown.contains { $0 === field }, context)
            guard let row else { continue }
            try #require(specimen.isVerdictRight(allowingPending: !isQuiet), context)
            if field.isFocused, let select = field as? Select<String> {
                let pointed = lines.lazy.compactMap { $0.firstMatch(of: /› (\w\w)/)?.1 }.first
                let isChosen = select.value != nil && pointed != nil && !random.isSaving
                if isChosen { try #require(pointed.map(String.init) == select.value, context) }
            }
            if field.isFocused, let list = field as? MultiSelect<String> {
                for match in lines.compactMap({ $0.firstMatch(of: /\[(.)\] (ab|ba|x1)/) }) {
                    try #require((match.1 == "x") == list.value.contains(String(match.2)), context)
                }
            }
            // A list's own row may show its filter.
            let isLoading = (field as? Select<String>)?.options.isEmpty == true
            guard !isOpenList(field), !isLoading, field.verdict.fault?.hasPrefix("nothing matches") != true
            else {
                continue
            }
            let (drawn, held) = specimen.compare(row: row)
            try #require(drawn == held, context)
            try #require(specimen.isModelInStep || random.isSaving, context)
        }
        try #require(random.form.isValid == shown.allSatisfy(\.verdict.isValid), "\(step)")
        try #require(random.form.focusedControl?.isShown == true, "\(step)")
        try #require(random.form.focusedControl?.form === random.form, "\(step)")
    }

    private func isOpenList(_ field: Field) -> Bool {
        field.isFocused && (field is Select<String> || field is MultiSelect<String>)
    }

    private func seen(in random: RandomForm) -> [String] {
        let lines = random.form.maskedScreen.lines
        return random.specimens.compactMap { specimen in
            guard !isOpenList(specimen.field) else {
                return specimen.field.label + specimen.compare(row: "").held
            }
            return row(of: specimen.field, in: lines).map {
                specimen.field.label + specimen.compare(row: $0).drawn
            }
        }
    }

    /// The part of a field's row that stands over its rule, or else after its label.
    private func row(of field: Field, in lines: [String]) -> Substring? {
        guard let index = lines.firstIndex(where: { $0.contains("│") && $0.contains(" \(field.label) ") })
        else {
            return nil
        }
        let (line, next) = (lines[index], lines[index...].first { $0.contains("─") } ?? "")
        guard !(field is Switch || field is Slider), let start = next.firstIndex(of: "─") else {
            return line.drop { $0 != ":" }
        }
        let rest = line.dropFirst(next.distance(from: next.startIndex, to: start))
        var room = next.count { $0 == "─" }
        return rest.prefix {
            room -= String($0).displayWidth
            return room >= 0
        }
    }
}
