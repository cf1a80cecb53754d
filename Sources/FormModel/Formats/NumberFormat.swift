/// A type that a `NumberField` can hold: `Int`, `Double` or `ExactNumber`.
public protocol FieldNumber: Comparable, Sendable, CustomStringConvertible {
    /// Takes a number that was typed, or refuses it.
    init(reading number: ExactNumber) throws(Refusal)
}

extension FieldNumber {
    fileprivate static var isWhole: Bool { Self.self is any BinaryInteger.Type }

    package init(written text: String) throws(Refusal) {
        try self.init(reading: ExactNumber(text, expectsWhole: Self.isWhole))
    }
}

/// A number, or nothing.
package struct NumberFormat<Number: FieldNumber>: ValueFormat {
    package init() {}

    package var hint: String? { Number.isWhole ? "whole number" : "number" }

    package func value(from text: String) throws(Refusal) -> Number? {
        text.isBlank ? nil : try Number(written: text)
    }

    package func text(for value: Number?) -> String { value?.description ?? "" }
    package func data(for value: Number?) -> FormValue { value.map { .number($0.description) } ?? .null }
    package func isEmpty(_ value: Number?) -> Bool { value == nil }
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
