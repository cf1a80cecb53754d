/// A value that needs a check. Two questions are equal when the answer to one still serves for the other,
/// so `removeDuplicates` drops just those, and never a question that failed or was cut short.
public struct Question<Value: Equatable & Sendable>: Equatable {
    /// The value to check.
    public let value: Value
    fileprivate let number: Int
    fileprivate weak var inquiry: Inquiry<Value>?

    /// Whether one answer serves for both.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.number == rhs.number }

    /// Starts a check, whose first verdict is delivered on the form's clock. An edit stops it.
    @MainActor public func answered(by check: (Value) -> some Publisher<Verdict, Never>) -> AnyPublisher<
        Answer<Value>, Never
    > {
        guard let inquiry else { return Empty().eraseToAnyPublisher() }
        inquiry.asked = .init(question: self)
        return check(value).first()
            .receive(on: inquiry.clock)
            .prefix(untilOutputFrom: inquiry.questions.filter { $0 != self })
            .map { Answer(question: self, verdict: $0) }
            .eraseToAnyPublisher()
    }
}

/// A verdict that names the question it answers, and so cannot be mistaken for one on a later value.
public struct Answer<Value: Equatable & Sendable> {
    fileprivate let question: Question<Value>
    fileprivate let verdict: Verdict
}

/// What a field has asked its check, and what it has heard.
@MainActor final class Inquiry<Value: Equatable & Sendable> {
    fileprivate struct Asked {
        let question: Question<Value>
        var verdict: Verdict?
    }
    let clock: FormClock
    let questions = CurrentValueSubject<Question<Value>?, Never>(nil)
    fileprivate var asked: Asked?
    private let isSame: (Value, Value) -> Bool
    private var count = 0

    init(clock: FormClock, isSame: @escaping (Value, Value) -> Bool) {
        self.clock = clock
        self.isSame = isSame
    }

    /// What is known of a value, which is asked about if that is nothing. `nil` needs no check.
    @specialized(where Value == String)
    func verdict(on value: Value?) -> Verdict? {
        if let value, let asked, isSame(value, asked.question.value) {
            pose(asked.question)
            return asked.verdict ?? .pending
        }
        // A check that is cut short, or that failed, leaves no answer to come back to.
        if asked?.verdict?.isFailed != false { forget() }
        guard let value else {
            pose(nil)
            return nil
        }
        if questions.value.map({ isSame(value, $0.value) }) != true { pose(question(about: value)) }
        return .pending
    }

    func accept(_ answer: Answer<Value>) {
        if answer.question == asked?.question { asked?.verdict = answer.verdict }
    }

    /// Takes a verdict that came by another way than the check.
    func record(_ verdict: Verdict, on value: Value) {
        guard let question = questions.value, isSame(value, question.value) else { return }
        asked = Asked(question: question, verdict: verdict)
    }

    func forget() {
        if asked.take() != nil { pose(nil) }
    }

    private func question(about value: Value) -> Question<Value> {
        count += 1
        return Question(value: value, number: count, inquiry: self)
    }

    private func pose(_ question: Question<Value>?) {
        if question != questions.value { questions.send(question) }
    }
}
