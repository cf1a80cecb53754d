/// The passwords that a message must not show.
///
/// Words from outside may quote a part of one, so they are screened where they come in. The program's own
/// sentences share a few letters with a password by chance, so only the whole of one hides them.
package struct Secrets: Sendable {
    private let texts: [String]

    @MainActor package init(of fields: [FieldNode]) {
        texts = fields.filter { $0.isSecret }.map { $0.text }
    }

    /// Words from outside, unless they have a part of a password.
    package func screened(_ words: String) -> String? {
        texts.contains { words.mentions(secret: $0) } ? nil : words
    }

    /// A `Refusal` is worded for the user. Any other error may carry words from anywhere.
    package func description(of error: any Error) -> String {
        (error as? Refusal)?.description ?? screened("\(error)")
            ?? "an error is not shown, as it may quote a password"
    }

    func areQuotedWhole(in words: String) -> Bool {
        texts.contains { words.mentions(secret: $0, inRunsOf: .max) }
    }
}

extension FieldNode {
    /// The passwords that the field's check and sources can read.
    package var secrets: Secrets { Secrets(of: [self] + dependencies) }
}
