import CZxcvbn
import Glibc
import Widgets

/// How hard a password is to guess, as a rule and as a bar that follows the field.
@MainActor final class StrengthMeter {
    /// Strength is counted in powers of ten of guesses: a million is the least that passes.
    private static let least = 6.0
    private static let full = 14.0
    private static let library = open_zxcvbn("libzxcvbn.so.0")?.pointee

    let bar = ProgressBar()
    private let username: TextField
    private var latest = (password: "", username: "", strength: 0.0)

    init(password: TextField, username: TextField) {
        self.username = username
        bar.spokenPrefix = "Its strength is "
        // The password's rule holds the meter, so the meter must not hold the password.
        bar.connect { [weak self, passwords = password.$value] _ in
            passwords.combineLatest(username.$value).sink { self?.show(password: $0, username: $1) }
        }
    }

    var rule: Rule<String> {
        Rule(fault: { [self] password in
            guard strength(of: password, username: username.value) < Self.least else { return nil }
            return Self.library == nil ? "cannot be judged: libzxcvbn is not installed" : "too easy to guess"
        })
        .dependingOn(username)
    }

    private func show(password: String, username: String) {
        guard !password.isEmpty || !bar.caption.isEmpty else { return }
        let strength = strength(of: password, username: username)
        bar.value = strength / Self.full
        (bar.caption, bar.role) =
            switch strength {
            case _ where password.isEmpty: ("", .quiet)
            case ..<Self.least: ("weak", .invalid)
            case ..<10: ("fair", .pending)
            default: ("strong", .valid)
            }
    }

    /// The rule and the bar ask the same question at each key, so the last answer is kept.
    private func strength(of password: String, username: String) -> Double {
        let password = String(decoding: password.utf8.prefix(256), as: UTF8.self)
        let username = String(decoding: username.utf8.prefix(32), as: UTF8.self).lowercased()
        if !password.utf8.elementsEqual(latest.password.utf8) || username != latest.username {
            let bits = username.withCString { name in
                var knownWords = [username.isEmpty ? nil : name, nil]
                return Self.library?.ZxcvbnMatch(Self.oneBytePerCharacter(password), &knownWords, nil) ?? 0
            }
            latest = (password, username, bits * log10(2))
        }
        return latest.strength
    }

    /// zxcvbn counts bytes, so each character beyond ASCII becomes a letter. Repeats and runs stay as they were.
    private static func oneBytePerCharacter(_ password: String) -> String {
        let bytes = password.map { character in
            let number = character.unicodeScalars.reduce(0) { $0 + $1.value }
            return character.asciiValue ?? UInt8(ascii: "a") + UInt8(number % 26)
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}
