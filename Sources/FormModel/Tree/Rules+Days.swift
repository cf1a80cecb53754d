extension Rule where Value == Day? {
    /// The day must be this one or later. It is spelt as an answer is, and `today` is judged when the rule runs.
    public static func earliest(_ text: String) throws(Refusal) -> Rule {
        try bound(text, "or later") { $0 >= $1 }.hint("from \(text)")
    }

    /// The day must be this one or earlier.
    public static func latest(_ text: String) throws(Refusal) -> Rule {
        try bound(text, "or earlier") { $0 <= $1 }.hint("up to \(text)")
    }

    private static func bound(_ text: String, _ words: String, passes: @escaping (Day, Day) -> Bool)
        throws(Refusal) -> Rule
    {
        let first = try Day(reading: text)
        return Rule(judge: { day, field in
            let limit = (try? Day(reading: text, today: field.tree?.today ?? .today)) ?? first
            return day.map { passes($0, limit) } == false ? "must be \(limit) \(words)" : nil
        })
    }
}
