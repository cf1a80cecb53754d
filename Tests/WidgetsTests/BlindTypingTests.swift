import Testing
import Widgets

struct BlindTypingTests {
    /// Types some bursts of keys, some milliseconds after a refusal.
    private func typing(_ bursts: [[Key]], after delay: Int) -> BlindTyping {
        let refusal = ContinuousClock.now
        var typing = BlindTyping(afterRefusalAt: refusal)
        for burst in bursts {
            typing.notePause()
            for key in burst { typing.note(.key(key), at: refusal + .milliseconds(delay)) }
        }
        return typing
    }

    @Test(arguments: [(0, true), (500, true), (1499, true), (1500, false)])
    func aPersonWhoTypesAtOnceHasNotHeard(delay: Int, isBlind: Bool) {
        #expect(typing([["p"]], after: delay).isSuspected == isBlind)
        #expect(typing([["p"], ["w"], [.enter]], after: delay).isCertain == isBlind)
    }

    @Test func aProgramMayAnswerAtOnce() {
        #expect(!typing([["a", "d", "a", .enter]], after: 0).isCertain)
        #expect(!typing([["a", "d", "a"], [.enter]], after: 0).isCertain)
    }

    @Test(arguments: [[.key("p"), .key("w")], [.paste("pw")]] as [[Input]], [(50, false), (300, true)])
    func aPersonWhoPastesTakesAMomentToPressEnter(text: [Input], enter: (delay: Int, isBlind: Bool)) {
        let refusal = ContinuousClock.now
        var typing = BlindTyping(afterRefusalAt: refusal)
        for input in text { typing.note(input, at: refusal) }
        typing.notePause()
        typing.note(.key(.enter), at: refusal + .milliseconds(enter.delay))
        #expect(typing.isCertain == enter.isBlind)
    }

    @Test func anEditingKeyShowsThatTheLineIsMeant() {
        #expect(!typing([[.control("u")], ["a"], ["d"], [.enter]], after: 0).isSuspected)
    }
}
