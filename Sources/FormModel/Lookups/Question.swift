/// A value that needs a check. Two questions are equal when the answer to one still serves for the other,
/// so `removeDuplicates` drops just those, and never a question that failed or was cut short.
public final class Question<Value: Sendable>: Equatable {
    /// The value to check.
    public let value: Value
    /// The revisions of the other fields that the answer depends on.
    let context: [Int]
    private weak var lookup: Lookup<Value>?

    init(_ value: Value, context: [Int], lookup: Lookup<Value>?) {
        self.value = value
        self.context = context
        self.lookup = lookup
    }

    /// Whether one answer serves for both.
    @inlinable public static func == (lhs: Question, rhs: Question) -> Bool { lhs === rhs }

    @MainActor fileprivate var isPosed: Bool { lookup?.isPosing(self) == true }

    /// Starts a check, whose final verdict is delivered on the form's clock. An edit stops it, and one that
    /// ends with no verdict has failed.
    @MainActor public func answered(by check: @escaping (Value) -> some Publisher<Verdict, Never>)
        -> AnyPublisher<Answer<Verdict>, Never>
    {
        answered(with: { value in
            check(value).compactMap { @Sendable verdict -> Result<Verdict, Refusal>? in
                switch verdict {
                case .pending: nil
                case .failed(let reason): .failure(Refusal(reason))
                case .valid, .invalid: .success(verdict)
                }
            }
        })
    }

    @MainActor func answered<Content>(
        with work: @escaping (Value) -> some Publisher<Result<Content, Refusal>, Never>
    ) -> AnyPublisher<Answer<Content>, Never> {
        lookup?.ask(self) { [value] in work(value) } ?? Empty().eraseToAnyPublisher()
    }
}

/// A reply that names the question it answers, and so cannot be mistaken for one about a later value.
public struct Answer<Content> {
    let question: AnyObject
    let outcome: Result<Content, Refusal>
}

extension Publisher where Failure == Never {
    /// The usual way to answer questions: the latest one only, and not twice.
    @MainActor func latestAnswered<Value, Content>(
        by answer: @escaping (Question<Value>) -> AnyPublisher<Answer<Content>, Never>
    ) -> some Publisher<Answer<Content>, Never> where Output == Question<Value>? {
        compactMap { $0?.isPosed == true ? $0 : nil }.removeDuplicates().map(answer).switchToLatest()
    }
}
