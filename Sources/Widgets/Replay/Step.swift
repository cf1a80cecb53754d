/// One thing that a replay does. A string literal types that text.
public enum Step: Hashable, Sendable, ExpressibleByStringLiteral {
    /// Gives the form some input, a number of times, each after a pause.
    case input(Input, times: Int = 1, pause: TimeSpan = .zero)
    /// Types text, each key after a pause.
    case type(String, pause: TimeSpan = .zero)
    /// Lets virtual time pass.
    case wait(TimeSpan)

    /// Types text.
    public init(stringLiteral text: String) {
        self = .type(text)
    }

    /// Presses a key.
    public static func press(_ key: Key, times: Int = 1) -> Step { .input(.key(key), times: times) }

    /// Pastes text.
    public static func paste(_ text: String) -> Step { .input(.paste(text)) }

    /// Clicks on a cell.
    public static func click(_ point: Point) -> Step { .input(.click(point)) }

    /// Changes the size of the screen.
    public static func resize(rows: Int, columns: Int) -> Step {
        .input(.resize(Size(rows: rows, columns: columns)))
    }

    package var duration: TimeSpan {
        switch self {
        case .input(_, let times, let pause): TimeSpan(pause.timeInterval * Double(times))
        case .type(let text, let pause): TimeSpan(pause.timeInterval * Double(text.unicodeScalars.count))
        case .wait(let span): span
        }
    }
}

/// A step's input and pauses, one at a time.
struct TimedInputs: Sequence, IteratorProtocol {
    struct Element {
        let pause: TimeSpan
        let input: Input?
    }

    private let step: Step
    private var count = 0
    private var scalars: String.UnicodeScalarView.Iterator?

    init(_ step: Step) {
        self.step = step
        if case .type(let text, _) = step { scalars = text.unicodeScalars.makeIterator() }
    }

    mutating func next() -> Element? {
        count += 1
        switch step {
        case .input(let input, let times, let pause):
            return count <= times ? Element(pause: pause, input: input) : nil
        case .type(_, let pause):
            return scalars?.next().map { Element(pause: pause, input: Key(typing: $0).map(Input.key)) }
        case .wait(let span):
            return count == 1 ? Element(pause: span, input: nil) : nil
        }
    }
}
