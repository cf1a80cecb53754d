/// How a field's value is read from text and written back. With one, a field works in plain mode, with
/// answers given ahead, in conditions and in results.
///
///     struct AngleFormat: ValueFormat {
///         func text(for value: Int) -> String { "\(value)°" }
///         func value(from text: String) throws(Refusal) -> Int {
///             guard let angle = Int(text.filter { $0 != "°" }) else { throw Refusal("must be an angle") }
///             return angle
///         }
///     }
@MainActor public protocol ValueFormat<Value> {
    /// The type of the value.
    associatedtype Value: Equatable & Sendable

    /// The value that a line of text means.
    func value(from text: String) throws(Refusal) -> Value

    /// The value as a person would type it.
    func text(for value: Value) -> String

    /// The value that an answer in a file means. By default, what its text does.
    func value(from data: FormValue) throws(Refusal) -> Value

    /// The value in a result. By default, its text.
    func data(for value: Value) -> FormValue

    /// Whether the value is no answer, so that `.required` refuses it. By default, whether its text is empty.
    func isEmpty(_ value: Value) -> Bool

    /// Why the field cannot hold a value that was set in code, such as one that is not an option.
    func fault(in value: Value) -> String?

    /// Whether writing one value over the other changes nothing. By default, `==`.
    func isSame(_ first: Value, _ second: Value) -> Bool

    /// What plain mode says of the answers that the field takes: `"y or n"`.
    var hint: String? { get }
}

extension ValueFormat {
    /// What the answer's text means.
    public func value(from data: FormValue) throws(Refusal) -> Value { try value(from: data.answerText()) }
    /// The value's text.
    public func data(for value: Value) -> FormValue { .string(text(for: value)) }
    /// Whether the value's text is empty.
    public func isEmpty(_ value: Value) -> Bool { text(for: value).isEmpty }
    /// Every value will do.
    public func fault(in value: Value) -> String? { nil }
    /// Whether the two are equal.
    public func isSame(_ first: Value, _ second: Value) -> Bool { first == second }
    /// Nothing.
    public var hint: String? { nil }
}

/// The format of a value that can be set only with keys or in code.
package struct OpaqueFormat<Value: Equatable & Sendable>: ValueFormat {
    package init() {}

    package func value(from text: String) throws(Refusal) -> Value {
        throw Refusal("cannot be answered in words")
    }

    package func text(for value: Value) -> String { "\(value)" }
}
