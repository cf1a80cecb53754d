import Testing
import Widgets

@MainActor struct DateTests {
    @Test(arguments: [
        ("2027-03-04", "2027-03-04"), ("2027/3/4", "2027-03-04"), (" 4 Mar 2027", "2027-03-04"),
        ("March 4, 2027", "2027-03-04"), ("25/12/2027", "2027-12-25"), ("12/25/2027", "2027-12-25"),
        ("4/4/2027", "2027-04-04"), ("Today", "2028-02-28"), ("tomorrow", "2028-02-29"),
        ("+3d", "2028-03-02"),
        ("-1w", "2028-02-21"), ("3/4/2027", "could be 2027-03-04 or 2027-04-03"),
        ("2027-02-29", "a day that exists"),
        ("4/3/27", "must be a date"), ("2027-03-04x", "must be a date"), ("+9999999d", "out of range"),
    ])
    func aDateIsReadOrRefused(text: String, expected: String) throws {
        let field = DateField("Date")
        let replay = Replay(Form("Dates", [field]))
        replay.today = try #require(Day(year: 2028, month: 2, day: 28))
        replay.play(.type(text))
        let reading = field.value?.description ?? field.verdict.fault
        #expect(reading?.contains(expected) == true)
    }

    @Test func aTapeFixesTodayForDefaultsAndBounds() throws {
        let field = DateField("Date", rules: [try .earliest("today")])
        field.text = "tomorrow"
        let tape =
            #"Set Today 1999-12-31 Expect "Saturday 2000-01-01" Ctrl+U Type "-1d" Tab Expect "1999-12-31 or later""#
        try Replay(Form("Dates", [field])).play(Tape(tape))
        #expect(field.value == Day(year: 1999, month: 12, day: 30))
    }
}
