/// Reads a tape's tokens into cues.
struct TapeParser {
    private typealias Token = TapeScanner.Token

    private static let commands = [
        "Type", "TypeSecret", "Paste", "Copy", "Sleep", "Expect", "Resize", "Click", "Screenshot", "ScrollUp",
        "ScrollDown",
        "Set", "Output", "Require", "Env", "Hide", "Show",
    ]

    private var scanner: TapeScanner
    private let variable: (String) -> String?
    private var typingSpeed = TimeSpan.milliseconds(50)
    private var clipboard: String?

    init(_ text: String, name: String, variable: @escaping (String) -> String?) {
        scanner = TapeScanner(text, name: name)
        self.variable = variable
    }

    mutating func next() throws(FileFault) -> Tape.Cue? {
        while let token = try scanner.next() {
            guard let action = try action(startingWith: token) else { continue }
            let source = scanner.text.unicodeScalars[token.range.lowerBound..<scanner.position]
            return Tape.Cue(action: action, line: token.line, source: Substring(source))
        }
        return nil
    }

    private mutating func action(startingWith token: Token) throws(FileFault) -> Tape.Action? {
        guard !token.isQuoted else {
            throw scanner.fault(at: token, "a string needs a step before it, such as Type")
        }
        let at = token.text.hasSuffix("+@") ? nil : token.text.lastIndex(of: "@")
        let word = token.text[..<(at ?? token.text.endIndex)]
        let pause = try pause(written: at.map { token.text[$0...] }, after: token)
        switch word.lowercased() {
        case "type": return .step(.type(try text(after: token, otherwise: bareWord()), pause: pause))
        case "typesecret": return try secret(after: token, pause: pause)
        case "paste": return .step(.input(.paste(try text(after: token, otherwise: clipboard)), pause: pause))
        case "sleep": return .step(.wait(try duration(after: token)))
        case "expect": return try expectation(after: token)
        case "screenshot": return try screenshot(after: token)
        case "resize":
            let (rows, columns) = try pair(after: token)
            return .step(.resize(rows: rows, columns: columns))
        case "click":
            let (row, column) = try pair(after: token)
            return .step(.input(.click(Point(row: row - 1, column: column - 1)), pause: pause))
        case "scrollup": return .step(.input(.scroll(-1), times: try count(), pause: pause))
        case "scrolldown": return .step(.input(.scroll(1), times: try count(), pause: pause))
        case "copy": clipboard = try text(after: token)
        case "set": return try set(after: token)
        case "output": return try output(after: token)
        case "require": _ = try argument(after: token, "a name")
        case "env": _ = (try argument(after: token, "a name"), try argument(after: token, "a value"))
        case "hide": return .hiding(true)
        case "show": return .hiding(false)
        default:
            guard let key = Key(named: word) else {
                throw scanner.fault(at: token, Self.complaint(about: String(word)))
            }
            return .step(.input(.key(key), times: try count(), pause: pause))
        }
        return nil
    }

    /// The pace of a step: what follows its `@`, with or without spaces, or else the tape's own.
    private mutating func pause(written: Substring?, after token: Token) throws(FileFault) -> TimeSpan {
        let mark =
            if let written { written } else {
                try scanner.take { !$0.isQuoted && $0.text.hasPrefix("@") }?.text
            }
        guard let amount = mark?.dropFirst() else { return typingSpeed }
        return amount.isEmpty
            ? try duration(after: token) : try duration(amount + (try unit() ?? ""), at: token)
    }

    /// VHS types a plain word that has no quotes.
    private mutating func bareWord() throws(FileFault) -> String? {
        let isPlain = { (byte: UInt8) in
            byte.isASCIILetter || byte.isASCIIDigit || "._-/%".utf8.contains(byte)
        }
        var words: [Substring] = []
        while let word = try scanner.take(where: {
            !$0.isQuoted && $0.text.utf8.allSatisfy(isPlain) && !Self.isStep($0.text)
        }) {
            words.append(word.text)
        }
        return words.isEmpty ? nil : words.joined(separator: " ")
    }

    private static func isStep(_ word: Substring) -> Bool {
        commands.contains { $0.lowercased() == word.lowercased() } || Key(named: word) != nil
    }

    private static func complaint(about word: String) -> String {
        if word.lowercased().hasPrefix("wait") {
            return "there is nothing to wait for on virtual time; use Sleep and Expect"
        }
        let last = word.split(separator: "+").last.map(String.init) ?? word
        return "unknown step '\(word.truncated(to: 40))'"
            + suggestion(for: last, among: commands + Key.names.map(\.name))
    }

    private mutating func argument(after token: Token, _ what: String) throws(FileFault) -> Token {
        guard let argument = try scanner.take() else {
            throw scanner.fault(at: token, "\(token.text) needs \(what)")
        }
        return argument
    }

    /// Several strings are joined with spaces, unless they touch, which is how to write all three quotes.
    private mutating func text(after token: Token, otherwise fallback: String? = nil) throws(FileFault)
        -> String
    {
        var (pieces, end) = ([Substring](), scanner.position)
        while let piece = try scanner.take(where: { $0.isQuoted }) {
            pieces += pieces.isEmpty || piece.range.lowerBound == end ? [piece.text] : [" ", piece.text]
            end = piece.range.upperBound
        }
        guard let text = pieces.isEmpty ? fallback : pieces.joined() else {
            throw scanner.fault(at: token, "\(token.text) needs text in straight quotes")
        }
        return text
    }

    private mutating func secret(after token: Token, pause: TimeSpan) throws(FileFault) -> Tape.Action {
        let name = try argument(after: token, "the name of an environment variable")
        guard let secret = variable(String(name.text)) else {
            throw scanner.fault(
                at: name,
                "the environment variable \(name.text) is not set to UTF-8 text; set it to the password")
        }
        // Typed, a tab would move the focus and put the rest in another field.
        return .secret(
            secret.utf8.contains { $0 < 0x20 }
                ? .input(.paste(secret), pause: pause) : .type(secret, pause: pause))
    }

    private mutating func expectation(after token: Token) throws(FileFault) -> Tape.Action {
        let isNegated = try scanner.take { !$0.isQuoted && $0.text.lowercased() == "not" } != nil
        if try scanner.take(where: { !$0.isQuoted && $0.text.lowercased() == "submitted" }) != nil {
            let fingerprint = isNegated ? nil : try scanner.take { $0.isQuoted }.map { String($0.text) }
            return .ending(Tape.Ending(isSubmitted: !isNegated, fingerprint: fingerprint))
        }
        let text = try text(after: token)
        guard !text.isEmpty else { throw scanner.fault(at: token, "Expect needs text that is not empty") }
        return .expect(text, isShown: !isNegated)
    }

    private mutating func screenshot(after token: Token) throws(FileFault) -> Tape.Action {
        let path = try argument(after: token, "a file name")
        guard [".svg", ".txt"].contains(where: path.text.lowercased().hasSuffix) else {
            throw scanner.fault(at: path, "a screenshot's name must end in .svg or .txt")
        }
        return .screenshot(path: String(path.text))
    }

    /// VHS's own formats are passed over, so that its tapes still play.
    private mutating func output(after token: Token) throws(FileFault) -> Tape.Action? {
        let path = try argument(after: token, "a name").text
        return path.lowercased().hasSuffix(".svg") ? .output(path: String(path)) : nil
    }

    private mutating func set(after token: Token) throws(FileFault) -> Tape.Action? {
        let setting = try argument(after: token, "a setting")
        if setting.text.lowercased() == "today" {
            let day = try argument(after: setting, "a date")
            do { return .today(try Day(reading: String(day.text))) } catch {
                throw scanner.fault(at: day, "Today \(error)")
            }
        }
        if setting.text.lowercased() == "typingspeed" {
            typingSpeed = try duration(after: setting)
        } else if !scanner.skipValue(from: "{", to: "}") && !scanner.skipValue(from: "/", to: "/") {
            _ = (try argument(after: setting, "a value"), try unit())
        }
        return nil
    }

    private mutating func count() throws(FileFault) -> Int {
        guard let count = try scanner.take(where: { !$0.isQuoted && $0.text.first?.isNumber == true }) else {
            return 1
        }
        return try number(count, in: 0...10_000_000)
    }

    private mutating func pair(after token: Token) throws(FileFault) -> (Int, Int) {
        (
            try number(argument(after: token, "a row and a column"), in: 1...1000),
            try number(argument(after: token, "a row and a column"), in: 1...1000)
        )
    }

    private func number(_ token: Token, in range: ClosedRange<Int>) throws(FileFault) -> Int {
        guard let number = Int(token.text), range.contains(number) else {
            throw scanner.fault(
                at: token, "expected a whole number from \(range.lowerBound) to \(range.upperBound)")
        }
        return number
    }

    private mutating func duration(after token: Token) throws(FileFault) -> TimeSpan {
        let amount = try argument(after: token, "a duration, such as 500ms")
        return try duration(amount.text + (try unit() ?? ""), at: amount)
    }

    private mutating func unit() throws(FileFault) -> Substring? {
        try scanner.take { !$0.isQuoted && ["ms", "s", "m"].contains($0.text.lowercased()) }?.text
    }

    private func duration(_ text: Substring, at token: Token) throws(FileFault) -> TimeSpan {
        let digits = text.prefix { $0.isNumber || $0 == "." }
        let unit: Double? = ["": 1, "s": 1, "ms": 0.001, "m": 60][text[digits.endIndex...].lowercased()]
        guard let amount = Double(digits), let unit, amount * unit <= 86_400 else {
            throw scanner.fault(at: token, "expected a duration of up to a day, such as 500ms, 1.5s or 2m")
        }
        return TimeSpan(amount * unit)
    }
}
