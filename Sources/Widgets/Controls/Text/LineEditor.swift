import CLinux
import Glibc

/// Edits text. Positions are UTF-8 offsets at `Character` boundaries.
struct LineEditor {
    /// What puts a change back: `length` bytes at `start` become `text` again.
    fileprivate struct Reversal {
        let start: Int
        var length: Int
        let text: String
        let cursor: Int
    }

    /// What lasts between edits besides the text, which is the field's to keep.
    struct State {
        fileprivate var cursor = 0
        fileprivate var history: [Reversal] = []
        fileprivate var isTypingWord = false
    }

    private static let undoDepth = 100

    private(set) var text: String
    private(set) var state: State

    /// With no state, the cursor is at the end and there is nothing to undo.
    init(text: String = "", state: State? = nil) {
        self.text = text
        self.state = state ?? State(cursor: text.utf8.count)
    }

    var cursor: Int { state.cursor }
    var end: Int { text.utf8.count }

    func index(at offset: Int) -> String.Index { text.utf8.index(text.startIndex, offsetBy: offset) }
    func offset(of index: String.Index) -> Int { text.utf8.distance(from: text.startIndex, to: index) }

    var previousCharacter: Int { cursor == 0 ? 0 : offset(of: text.index(before: index(at: cursor))) }
    var nextCharacter: Int { cursor == end ? end : offset(of: text.index(after: index(at: cursor))) }

    /// Where the line that holds an offset starts, looking back no further than `reach` bytes.
    func lineStart(before offset: Int, reach: Int = .max) -> Int? {
        let limit = max(offset - min(reach, offset), 0)
        let found = text.withCString { start in
            memrchr(start + limit, 0x0a, offset - limit).map {
                UnsafeRawPointer($0) - UnsafeRawPointer(start)
            }
        }
        return found.map { $0 + 1 } ?? (limit == 0 ? 0 : nil)
    }

    var lineStart: Int { lineStart(before: cursor) ?? 0 }
    var lineEnd: Int { text.utf8[index(at: cursor)...].firstIndex(of: 0x0a).map(offset) ?? end }

    /// Where Backspace erases to. Typists of Indic and South-East Asian scripts expect one mark to go.
    var erasureStart: Int {
        guard let last = text.unicodeScalars[..<index(at: cursor)].last else { return 0 }
        switch last.value {
        case 0x0900...0x109f, 0x1780...0x17ff: return cursor - UTF8.width(last)
        default: return previousCharacter
        }
    }

    func wordStart(isInWord: (Character) -> Bool) -> Int {
        let before = text[..<index(at: cursor)].reversed().drop { !isInWord($0) }.drop(while: isInWord)
        return offset(of: before.startIndex.base)
    }

    func wordEnd(isInWord: (Character) -> Bool) -> Int {
        offset(of: text[index(at: cursor)...].drop { !isInWord($0) }.drop(while: isInWord).startIndex)
    }

    /// Moves the cursor, past the rest of a character if `offset` is inside one.
    mutating func move(to offset: Int) {
        state.cursor = boundary(from: offset)
        state.isTypingWord = false
    }

    /// Inserts text as one undo step, or as part of the last one while a word is being typed.
    mutating func insert(_ addition: String, isTyped: Bool) {
        let length = addition.utf8.count
        if isTyped && state.isTypingWord {
            state.history[state.history.count - 1].length += length
        } else {
            remember(Reversal(start: cursor, length: length, text: "", cursor: cursor))
        }
        let target = cursor + length
        replace(cursor..<cursor, with: addition)
        move(to: target)
        state.isTypingWord = isTyped && cursor == target && addition != " "
    }

    /// Removes the text between the cursor and `offset`, and returns it.
    @discardableResult
    mutating func remove(to offset: Int) -> String {
        let range = min(cursor, offset)..<max(cursor, offset)
        guard !range.isEmpty else { return "" }
        let removed = String(text.unicodeScalars[index(at: range.lowerBound)..<index(at: range.upperBound)])
        remember(Reversal(start: range.lowerBound, length: 0, text: removed, cursor: cursor))
        replace(range, with: "")
        move(to: range.lowerBound)
        return removed
    }

    mutating func replaceAll(with newText: String) {
        remember(Reversal(start: 0, length: newText.utf8.count, text: text, cursor: cursor))
        text = newText
        move(to: end)
    }

    mutating func undo() {
        guard let last = state.history.popLast() else { return }
        replace(last.start..<last.start + last.length, with: last.text)
        move(to: last.cursor)
    }

    /// The first character boundary at or after an offset.
    func boundary(from offset: Int) -> Int {
        guard offset < end else { return end }
        let index = index(at: offset)
        return index.samePosition(in: text) == nil ? self.offset(of: text.index(after: index)) : offset
    }

    private mutating func replace(_ range: Range<Int>, with replacement: String) {
        if range.lowerBound == end { return text += replacement }
        let indices = index(at: range.lowerBound)..<index(at: range.upperBound)
        text.replaceSubrange(indices, with: replacement)
    }

    private mutating func remember(_ reversal: Reversal) {
        if state.history.count == Self.undoDepth { state.history.removeFirst() }
        state.history.append(reversal)
    }
}
