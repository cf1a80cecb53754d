/// A type that a `NumberField` can hold: `Int`, `Double` or `ExactNumber`.
public protocol FieldNumber: Comparable, Sendable, CustomStringConvertible {
    /// Takes a number that was typed, or refuses it.
    init(reading number: ExactNumber) throws(Refusal)
}

/// A typed number. Its value is `nil` while it is empty or is not a number.
///
///     let port = NumberField<Int>("Port", value: 5432, rules: [.required, .minimum(1), .maximum(65535)])
public final class NumberField<Number: FieldNumber>: LineField<Number?> {
    /// Creates a number field.
    public init(_ label: String, value: Number? = nil, rules: [Rule<Number?>] = []) {
        super.init(label, text: value?.description ?? "", blank: nil, rules: rules)
    }

    public override func read(_ text: String) throws(Refusal) -> Number? {
        text.allSatisfy(\.isWhitespace) ? nil : try Number(reading: ExactNumber(text))
    }

    public override func write(_ value: Number?) -> String { value?.description ?? "" }

    override func isRepeated(by other: Number?) -> Bool {
        guard let value, let other else { return value == other }
        return value.isSameSize(as: other)
    }
}

extension FieldNumber {
    /// Unlike `==`, true of 1 and 1.0 as `ExactNumber`s.
    package func isSameSize(as other: Self) -> Bool { !(self < other) && !(other < self) }
}

extension Rule {
    /// The number must be this or more. An empty field skips it.
    public static func minimum<Number: FieldNumber>(_ least: Number) -> Rule where Value == Number? {
        Rule("must be at least \(least)") { $0.map { !($0 < least) } ?? true }
    }

    /// The number must be this or less. An empty field skips it.
    public static func maximum<Number: FieldNumber>(_ most: Number) -> Rule where Value == Number? {
        Rule("must be at most \(most)") { $0.map { !(most < $0) } ?? true }
    }
}

extension Int: FieldNumber {
    /// Takes a whole number that fits.
    public init(reading number: ExactNumber) throws(Refusal) {
        guard number.decimals == 0 else { throw Refusal("must be a whole number") }
        guard let whole = number.units(decimals: 0) else { throw .outOfRange }
        self = whole
    }
}

extension Double: FieldNumber {
    /// Takes the nearest `Double`, unless the number is too large or too small for one.
    public init(reading number: ExactNumber) throws(Refusal) {
        guard let nearest = Double(number.description), nearest.isFinite,
            nearest.isZero == (number.signum == 0)
        else { throw .outOfRange }
        self = nearest
    }
}

extension ExactNumber: FieldNumber {
    /// Takes the number as it is, if it is within the range that readers of JSON can hold.
    public init(reading number: ExactNumber) throws(Refusal) {
        _ = try Double(reading: number)
        self = number
    }
}
