import TestSupport
import Testing
import Widgets

@MainActor struct AnimationTests {
    let name = TextField("Name")
    let secret = TextField("Secret", isSecure: true)
    let scratch: Scratch
    let replay: Replay

    init() throws {
        scratch = try Scratch()
        replay = Replay(Form("Film", [name, secret]))
    }

    private func film(_ steps: String) throws -> AnimatedPicture {
        try replay.play(Tape("Output \(scratch["a.svg"])\n\(steps)") { _ in "hunter2" })
        return AnimatedPicture(svg: try scratch.read("a.svg"))
    }

    @Test(arguments: [(0.5, []), (1.5, ["x"]), (2.5, ["xy"]), (3.5, ["x"]), (4.5, ["xz"])])
    func eachScreenIsSeenAtItsTime(seconds: Double, typed: [String]) throws {
        let picture = try film("Set TypingSpeed 1s Type 'xy' Backspace Type 'z'")
        #expect(picture.duration == 5)
        #expect(picture.texts(at: seconds).filter { $0.hasPrefix("x") } == typed)
        #expect(picture.texts(at: seconds).contains("Film"))
    }

    @Test func whatChangesDuringASleepIsSeen() throws {
        name.check { _ in Just(Verdict.valid("available")) }
        let picture = try film("Type@0s 'ada' Sleep 2s")
        #expect(!picture.texts(at: 0.499).contains { $0.contains("available") })
        #expect(picture.texts(at: 0.501).contains { $0.contains("available") })
    }

    @Test func theStillIsTheLastScreen() throws {
        let picture = try film("Type 'ada' Tab Type 'x' Screenshot \(scratch["last.svg"])")
        let last = AnimatedPicture(svg: try scratch.read("last.svg"))
        #expect(picture.stillTexts.contains("ada"))
        #expect(picture.stillTexts.sorted() == last.stillTexts.sorted())
    }

    @Test func aPasswordIsMaskedEvenWhileItIsRevealed() throws {
        let picture = try film("Tab Ctrl+R TypeSecret S Sleep 1s")
        #expect(secret.text == "hunter2")
        #expect(picture.stillTexts.contains("•••••••"))
        #expect(!picture.svg.contains(">h"))
        #expect(!picture.svg.contains("hunter"))
    }

    @Test func typedMarkupStaysText() throws {
        #expect(try !film("Type '<script>'").svg.contains("<script"))
    }

    @Test func hiddenStepsTakeNoTimeAndAreNotSeen() throws {
        let picture = try film("Hide Type 'xx' Sleep 1m Ctrl+U Show Type@1s 'y' Hide Type 'xx' Sleep 1m")
        #expect(picture.duration == 2)
        #expect(picture.stillTexts.contains("y"))
        #expect(!picture.svg.contains("xx"))
    }

    @Test func thePictureHoldsTheLargestScreenThatWasSeen() throws {
        let picture = try film("Resize 10 60 Sleep 1s Resize 12 40")
        #expect(picture.svg.contains(#"width="560" height="236""#))
    }

    @Test func anOutputAtTheEndFilmsTheWholeTapeToo() throws {
        let picture = try film("Type 'ada' Output \(scratch["b.SVG"])")
        #expect(try scratch.read("b.SVG") == picture.svg)
    }

    @Test func otherFormatsArePassedOver() throws {
        try replay.play(Tape("Output \(scratch["a.gif"]) Type 'ada'"))
        #expect(throws: (any Error).self) { try scratch.read("a.gif") }
    }

    @Test(arguments: [
        ("Expect 'absent'", "tape:2: expected to see \"absent\""),
        ("Expect submitted", "tape:2: expected the form to be submitted"),
        ("Resize 4 20 Tab 10001", "tape:1: the animation is longer than the limit of 10000 screens"),
    ])
    func aTapeThatFailsWritesNothing(steps: String, message: String) {
        #expect(#expect(throws: TapeFailure.self) { try film(steps) }?.message == message)
        #expect(throws: (any Error).self) { try scratch.read("a.svg") }
    }

    @Test func aFileThatCannotBeWrittenIsNamed() throws {
        let tape = try Tape("Tab\nOutput \(scratch["no/a.svg"])")
        let failure = #expect(throws: TapeFailure.self) { try replay.play(tape) }
        #expect(failure?.message.hasPrefix("tape:2: cannot write \(scratch["no/a.svg"])") == true)
    }

    @Test func outputAndHideAreNotSteps() {
        #expect(throws: FileFault.self) { try Tape("Output a.svg Hide Show") }
    }
}

/// Reads an animated picture as a browser would.
private struct AnimatedPicture {
    let svg: String

    var duration: Double? { svg.firstMatch(of: /animation:([\d.]+)s/).flatMap { Double($0.1) } }

    var stillTexts: [String] { texts { !$0.hasPrefix(#"<g opacity="0""#) } }

    func texts(at seconds: Double) -> [String] {
        let percent = seconds / (duration ?? 1) * 100
        return texts { line in
            guard let name = line.firstMatch(of: /animation-name:(\w+)/)?.1 else { return true }
            let keyframes = svg.split(separator: "\n").first { $0.hasPrefix("@keyframes \(name){") } ?? ""
            let changes = keyframes.matches(of: /([\d.]+)%\{opacity:(\d)\}/)
            return changes.last { Double($0.1) ?? 0 <= percent }?.2 == "1"
        }
    }

    private func texts(onLines isVisible: (Substring) -> Bool) -> [String] {
        svg.split(separator: "\n").filter(isVisible).flatMap { line in
            line.matches(of: />([^<]*?) *<\/text>/).map { String($0.1) }
        }
    }
}
