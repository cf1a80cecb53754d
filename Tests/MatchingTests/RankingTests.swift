import Matching
import Testing

@Suite struct RankingTests {
    private func ranked(_ labels: [String], by filter: String, column: Bool = false) throws -> [String] {
        let found = LabelStore(labels).search(Query(filter, column: column), after: nil) { false }
        var matches = try #require(found)
        return matches.rankAll().map { labels[Int($0)] }
    }

    @Test(arguments: [
        ("123 billing", "JIRA-123-billing", "JIRA-1-billing-23"),
        ("billing 123", "JIRA-123-billing", "JIRA-1-billing-23"),
        ("pine", "Pine", "Pineapple"),
        ("a b", "A B", "a/b"),
        ("pine", "The tall old pine", "Pineapple"),
        ("pine", "A ripe pineapple", "Spine"),
        ("pine", "Porcupines", "Plain tree"),
        ("fb", "someFooBar", "offbeat"),
        ("main", "Sources/main.swift", "main/a.swift"),
        ("paris", "France—Paris", "Comparis"),
        ("oak", "oak b", "oak ab"),
    ])
    func theBetterLabelComesFirst(filter: String, better: String, worse: String) throws {
        #expect(try ranked([worse, better], by: filter) == [better, worse])
    }

    @Test func equalLabelsKeepTheirOrder() throws {
        #expect(try ranked(["oak b", "oak a"], by: "oak") == ["oak b", "oak a"])
    }

    @Test func aBlankFilterKeepsTheGivenOrder() throws {
        #expect(try ranked(["long one", "b", "a"], by: " \u{3000}") == ["long one", "b", "a"])
    }

    @Test(arguments: [
        ("sao", "São Paulo"), ("SÃO", "Sa\u{303}o"), ("euw1", "eu-west-1"), ("strasse", "Straße"),
        ("ß", "STRASSE"), ("lodz", "Łódź"), ("tromso", "TROMSØ"), ("aero", "Ærø"), ("istanbul", "İstanbul"),
        ("οδοσ", "Οδός"), ("елка", "Ёлка"), ("か\u{3099}", "が"), ("한", "\u{1112}\u{1161}\u{11AB}"),
    ])
    func finds(filter: String, label: String) throws {
        #expect(try ranked([label], by: filter) == [label])
    }

    @Test(arguments: [
        ("ba", "ab"), ("aa", "a"), ("a z", "abc"), ("が", "か"), ("कु", "क"), ("ก่", "ก"), ("@", "`"),
        ("а", "бѰ"),  // The label holds the filter's two bytes, but in different letters.
    ])
    func doesNotFind(filter: String, label: String) throws {
        #expect(try ranked([label], by: filter).isEmpty)
    }

    @Test func aColumnQueryMatchesOnlyTheShownPart() throws {
        let labels = ["oak\tash", "1\tash\toak", "2\toak\tash", "oak\t\tash", "oak"]
        #expect(try ranked(labels, by: "oak", column: true) == ["2\toak\tash", "oak\t\tash", "oak"])
    }

    @Test(arguments: [
        ("euw1", "eu-west-1", [0, 1, 3, 8]), ("pine", "spine pine", [6, 7, 8, 9]),
        ("sao", "Sa\u{303}o", [0, 1, 3]), ("sse", "Straße", [4, 5]), ("b a", "a—b", [0, 2]),
        ("a z", "abc", []), ("", "abc", []), ("a", "", []),
    ])
    func marksTheBestPlacement(filter: String, label: String, offsets: [Int]) {
        #expect(Query(filter).matchedScalars(in: label) == offsets)
    }

    @Test func foldsForSubstringSearch() {
        #expect(Query.fold("São—ŁÓDŹ Straße") == "sao—lodz strasse")
    }
}
