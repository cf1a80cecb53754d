/// How far a lookup has got.
enum LookupStatus: Equatable {
    case pending, answered
    case failed(String)

    static let noAnswer = Refusal("it ended with no answer")
}

/// The one way to ask the outside about some fields' values. It poses questions to a pipeline, and takes
/// an answer only for the values that it was about.
@MainActor final class Lookup<Value: Sendable> {
    typealias Questions = AnyPublisher<Question<Value>?, Never>

    private struct Asked {
        let question: Question<Value>
        var status = LookupStatus.pending
    }

    /// The question about the present values, or `nil` if they need none.
    private let posed = Property<Question<Value>?>(nil)
    /// The last question that the pipeline took up. Its answer serves again if the values come back to it.
    @exclusivity(unchecked) private var asked: Asked?
    private var hasPipelineEnded = false
    private weak var workLimit: WorkLimit?
    private let isSame: (Value, Value) -> Bool

    init(isSame: @escaping (Value, Value) -> Bool) {
        self.isSame = isSame
    }

    /// Starts afresh in a form. `receive` gets each answer that counts, and `nil` for any other news.
    func connect<Content>(
        under workLimit: WorkLimit,
        through pipeline: (Questions, FormClock) -> some Publisher<Answer<Content>, Never>,
        receive: @escaping (Content?) -> Void
    ) -> AnyCancellable {
        self.workLimit = workLimit
        hasPipelineEnded = false
        forget()
        return pipeline(posed.projectedValue.eraseToAnyPublisher(), workLimit.clock).sink { [weak self] _ in
            self?.hasPipelineEnded = true
            receive(nil)
        } receiveValue: { [weak self] answer in
            guard let self, answer.question === asked?.question else { return }
            switch answer.outcome {
            case .success: asked?.status = .answered
            case .failure(let refusal): asked?.status = .failed(refusal.description)
            }
            receive(try? answer.outcome.get())
        }
    }

    /// What is known of a value, which is asked about if that is nothing.
    @specialized(where Value == String)
    func status(of value: Value, context: [Int]) -> LookupStatus {
        let isAboutValue = { (question: Question<Value>) in
            question.context == context && self.isSame(question.value, value)
        }
        if let asked, isAboutValue(asked.question) {
            pose(asked.question)
            if asked.status != .pending { return asked.status }
        } else if posed.wrappedValue.map(isAboutValue) != true {
            if asked?.status != .answered { asked = nil }
            pose(Question(value, context: context, lookup: self))
        }
        return hasPipelineEnded ? .failed(LookupStatus.noAnswer.description) : .pending
    }

    /// Stops asking. Work that is cut short, or that failed, leaves no answer to come back to.
    func withdraw() {
        if asked?.status != .answered { asked = nil }
        pose(nil)
    }

    func forget() {
        asked = nil
        pose(nil)
    }

    func forgetFailure() {
        if case .failed? = asked?.status { forget() }
    }

    /// Counts the present question as answered, by another way than the pipeline. Returns false if it is
    /// about another value.
    func settle(about value: Value) -> Bool {
        guard let question = posed.wrappedValue, isSame(question.value, value) else { return false }
        // An answer that is still on its way will not fit this question.
        let settled = Question(value, context: question.context, lookup: nil)
        asked = Asked(question: settled, status: .answered)
        return true
    }

    /// Does the work that answers a question, when the form has room for it and until it is superseded.
    func ask<Content>(
        _ question: Question<Value>, work: @escaping () -> some Publisher<Result<Content, Refusal>, Never>
    ) -> AnyPublisher<Answer<Content>, Never>? {
        guard let workLimit, isPosing(question) else { return nil }
        if question != asked?.question { asked = Asked(question: question) }
        let outcome = { [clock = workLimit.clock] in
            work().first().replaceEmpty(with: .failure(LookupStatus.noAnswer)).receive(on: clock)
        }
        return workLimit.admitting(outcome)
            .prefix(untilOutputFrom: posed.projectedValue.filter { $0 != question })
            .map { Answer(question: question, outcome: $0) }
            .eraseToAnyPublisher()
    }

    func isPosing(_ question: Question<Value>) -> Bool { question == posed.wrappedValue }

    private func pose(_ question: Question<Value>?) {
        if question != posed.wrappedValue { posed.store(question) }
    }
}
