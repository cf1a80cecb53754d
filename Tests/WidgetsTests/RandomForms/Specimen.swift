import TestSupport
import Widgets

/// A field in a random form, with an account of it that owes nothing to the code under test.
@MainActor protocol Specimen: AnyObject {
    var field: Field { get }
    /// The value, as the checks of other specimens see it.
    var summary: String { get }
    /// The value that a person would read from the field's row on the screen, and the one that it holds.
    func compare(row: Substring) -> (drawn: String, held: String)
    /// Whether a model that is bound to the field both ways holds its value.
    var isModelInStep: Bool { get }
    /// Whether the field's verdict is one that its rules and its check could give for the present values.
    func isVerdictRight(allowingPending: Bool) -> Bool
    /// Writes a random value in code, by a random route.
    func write(using random: inout SeededRandom)
    /// Gives the field a check that answers late, sometimes fails, and may read another field.
    func addCheck(reading other: (any Specimen)?, on clock: FormClock, using random: inout SeededRandom)
}

/// How to make, judge and read one kind of field.
@MainActor struct Kind<Value: Equatable & Sendable> {
    let make: (_ label: String) -> ValueField<Value>
    let samples: [Value]
    let isEmpty: (Value) -> Bool
    /// What the one rule refuses.
    let isRefused: (Value) -> Bool
    /// A person's reading of the field's row, after its label.
    let read: (Substring) -> Value
    /// Whether the row shows text that is no value at all.
    var isUnreadable: (ValueField<Value>) -> Bool = { _ in false }
    /// What a reading can be compared by, where it cannot be exact.
    var describe: (Value) -> String = { "\($0)" }
}

@MainActor final class TypedSpecimen<Value: Equatable & Sendable>: Specimen {
    private final class Model {
        @Published var value: Value

        init(_ value: Value) {
            self.value = value
        }
    }

    private let kind: Kind<Value>
    private let control: ValueField<Value>
    private let isRequired: Bool
    private let feed = PassthroughSubject<Value, Never>()
    private let keyPathFeed = PassthroughSubject<Value, Never>()
    private var model: Model?
    private var subscriptions: [AnyCancellable] = []
    private var hasCheck = false
    private var other: (any Specimen)?
    /// What the check was asked when it last failed.
    private var failedQuestion: String?

    init(_ kind: Kind<Value>, label: String, using random: inout SeededRandom) {
        self.kind = kind
        control = kind.make(label)
        isRequired = random.number(0...5) == 0
        control.rules = (isRequired ? [.required] : []) + [Rule("refused") { !kind.isRefused($0) }]
        feed.assign(to: &control.$value)
        subscriptions.append(keyPathFeed.assign(to: \.value, on: control))
        if random.number(0...2) == 0 { bindBothWays() }
        if random.number(0...2) == 0 { replace(random.pick(kind.samples), with: kind.samples[0]) }
    }

    var field: Field { control }
    var summary: String { "\(control.value)" }

    func compare(row: Substring) -> (drawn: String, held: String) {
        (kind.describe(kind.read(row)), kind.describe(control.value))
    }

    var isModelInStep: Bool { model.map { $0.value == control.value } ?? true }

    func isVerdictRight(allowingPending: Bool) -> Bool {
        let (value, verdict) = (control.value, control.verdict)
        if let list = control as? Select<String>, list.options.isEmpty {
            return verdict == .pending && allowingPending
        }
        // A filter that matches nothing is on screen in place of the value.
        if verdict.fault?.hasPrefix("nothing matches") == true {
            return control is Select<String> || control is MultiSelect<String>
        }
        if kind.isUnreadable(control) { return verdict.fault?.hasPrefix("must be") == true }
        if isRequired && kind.isEmpty(value) { return verdict == .invalid("required") }
        if kind.isRefused(value) { return verdict == .invalid("refused") }
        guard hasCheck, !kind.isEmpty(value) else { return verdict == .valid }
        return switch verdict {
        case .pending: allowingPending || other.map { $0.field.isShown && !$0.field.verdict.isValid } == true
        case .failed: failedQuestion == question(about: value)
        // Words that happen to hold a short password are replaced.
        case _ where control.isSecret || other?.field.isSecret == true:
            verdict.isValid == Self.verdict(on: question(about: value)).isValid
        default: verdict == Self.verdict(on: question(about: value))
        }
    }

    func write(using random: inout SeededRandom) {
        let value = random.pick(kind.samples)
        switch random.number(0...5) {
        case 0: feed.send(value)
        case 1: keyPathFeed.send(value)
        case 2 where model != nil: model?.value = value
        case 3:
            let feed = random.pick([feed, keyPathFeed])
            _ = onThreads(1) { _ in feed.send(value) }
        case 4 where control is TextField: (control as? TextField)?.text = "\(value)"
        default: control.value = value
        }
    }

    func addCheck(reading other: (any Specimen)?, on clock: FormClock, using random: inout SeededRandom) {
        (hasCheck, self.other) = (true, other)
        var luck = SeededRandom(seed: random.number(0...999))
        let check = { [unowned self] (value: Value) -> AnyPublisher<Verdict, Never> in
            let question = question(about: value)
            let verdicts: [Verdict] = luck.pick([
                [.pending, Self.verdict(on: question)], [Self.verdict(on: question)],
                [Self.verdict(on: question)], [Self.verdict(on: question), .valid], [.failed("down")], [],
            ])
            if verdicts.allSatisfy(\.isFailed) { failedQuestion = question }
            return verdicts.publisher.delay(for: .milliseconds(luck.number(0...900)), scheduler: clock)
                .eraseToAnyPublisher()
        }
        if let other { control.check(dependingOn: [other.field], check) } else { control.check(check) }
    }

    /// The verdict names its question, so one about other values cannot pass for it.
    private static func verdict(on question: String) -> Verdict {
        let digest = question.utf8.reduce(7) { ($0 * 31 + Int($1)) % 99_991 }
        return digest.isMultiple(of: 7) ? .invalid("no \(digest)") : .valid("yes \(digest)")
    }

    private func question(about value: Value) -> String { "\(value)/\(other?.summary ?? "")" }

    private func bindBothWays() {
        let model = Model(control.value)
        model.$value.assign(to: &control.$value)
        control.$value.assign(to: &model.$value)
        self.model = model
    }

    /// A subscriber that writes during a write, as a model that clamps does.
    private func replace(_ unwanted: Value, with wanted: Value) {
        subscriptions.append(
            control.$value.sink { [weak control] in if $0 == unwanted { control?.value = wanted } })
    }
}
