/// What a key does to a line of text: Readline's bindings.
enum EditingCommand {
    case move(to: Int)
    case erase(to: Int)
    /// Erases text and keeps it for `yank`.
    case cut(to: Int)
    case yank, undo

    /// A secret is one word, so that the keys give away nothing of its shape.
    init?(_ key: Key, in editor: LineEditor, isSecret: Bool) {
        let isInWord = { (character: Character) in isSecret || character.isLetter || character.isNumber }
        switch key {
        case .left, .control("b"): self = .move(to: editor.previousCharacter)
        case .right, .control("f"): self = .move(to: editor.nextCharacter)
        case .home, .control("a"): self = .move(to: editor.lineStart)
        case .end, .control("e"): self = .move(to: editor.lineEnd)
        case Key(.home, .control): self = .move(to: 0)
        case Key(.end, .control): self = .move(to: editor.end)
        case .alt("b"), Key(.left, .control), Key(.left, .alt):
            self = .move(to: editor.wordStart(isInWord: isInWord))
        case .alt("f"), Key(.right, .control), Key(.right, .alt):
            self = .move(to: editor.wordEnd(isInWord: isInWord))
        case .backspace, .control("h"): self = .erase(to: editor.erasureStart)
        case .delete, .control("d"): self = .erase(to: editor.nextCharacter)
        case .control("u"): self = .cut(to: editor.lineStart)
        case .control("k"): self = .cut(to: max(editor.lineEnd, editor.nextCharacter))
        case .control("w"): self = .cut(to: editor.wordStart { isSecret || !$0.isWhitespace })
        case Key(.backspace, .alt): self = .cut(to: editor.wordStart(isInWord: isInWord))
        case .alt("d"), Key(.delete, .control): self = .cut(to: editor.wordEnd(isInWord: isInWord))
        case .control("y"): self = .yank
        case .control("_"): self = .undo
        default: return nil
        }
    }
}
