import Foundation
import TestSupport
import Testing
import Widgets

@testable import Signup

@MainActor struct SignupSafetyTests {
    @Test(arguments: [
        ("あああああああああ", false), ("ééééééééé", false), ("абвгдежзи", false), ("👩‍🔬👩‍🔬👩‍🔬👩‍🔬👩‍🔬👩‍🔬👩‍🔬👩‍🔬👩‍🔬", false),
        ("梅の軌道は四十一番", true), ("слива-Орб41", true),
    ])
    func strengthIsCountedInCharacters(password: String, passes: Bool) {
        let clock = FormClock()
        let signup = SignupForm(accounts: LocalAccounts(AccountStore(path: nil), clock: clock), clock: clock)
        signup.password.value = password
        #expect(signup.password.verdict == (passes ? .valid : .invalid("too easy to guess")))
    }

    @Test func anEmptyFileThatAllCanReadIsMadePrivateBeforeItIsUsed() throws {
        let scratch = try Scratch()
        let database = try scratch.write("accounts.db", "")
        chmod(database, 0o644)
        try PseudoTerminal.signup("--db", database).wait(for: "Username")
        #expect(
            try FileManager.default.attributesOfItem(atPath: database)[.posixPermissions] as? Int == 0o600)
    }
}
