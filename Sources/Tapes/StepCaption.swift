import Widgets

/// Words the step that a tape has come to, with nothing of a password.
///
/// Where a key will go is known only as the form acts on it: the focus can move in the middle of a step, and keys
/// can wait. So text is spelt out only once it has gone somewhere other than a password.
@MainActor final class StepCaption {
    private static let longest = 200

    private let playback: Playback
    /// Where in the tape the cue is that `openText` and `hasSecret` are about.
    private var place: Substring.Index?
    private var openText = ""
    private var hasSecret = false
    private var watching: AnyCancellable?

    init(of playback: Playback) {
        self.playback = playback
        watching = playback.form.inputEvents.sink { [weak self] in
            if case .willHandle(let input) = $0 { self?.note(input) }
        }
    }

    var text: String {
        guard let cue = playback.shownCue else { return "" }
        follow(cue)
        return "line \(cue.line): \(words(for: cue).prefix(Self.longest))"
    }

    private func words(for cue: Tape.Cue) -> Substring {
        switch cue.step {
        case .type?, .input(.paste, _, _)?:
            let name = cue.source.prefix(while: \.isLetter)
            return name + (openText.isEmpty ? "" : " \"\(openText)\"") + (hasSecret ? " •••" : "")
        case .input(.key(let key), _, _)?:
            // The name of a key such as Shift+A is its text.
            guard let scalar = key.typed else { return cue.source }
            return openText.unicodeScalars.contains(scalar) && !hasSecret ? cue.source : "•••"
        default: return cue.source
        }
    }

    private func note(_ input: Input) {
        guard let cue = playback.shownCue, let text = input.text else { return }
        follow(cue)
        if playback.form.focusedControl?.asField?.isSecret == true { hasSecret = true }
        if !hasSecret && openText.unicodeScalars.count < Self.longest {
            openText += text.prefix(Self.longest)
        }
    }

    private func follow(_ cue: Tape.Cue) {
        guard exchange(&place, with: cue.source.startIndex) != cue.source.startIndex else { return }
        openText = ""
        hasSecret = false
    }
}

extension Input {
    /// What the input would add to a text field.
    fileprivate var text: String? {
        switch self {
        case .key(let key): key.typed.map(String.init)
        case .paste(let text): text
        case .click, .scroll, .resize: nil
        }
    }
}
