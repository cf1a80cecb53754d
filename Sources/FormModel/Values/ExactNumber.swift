/// A decimal number that keeps every digit it was written with. `==` compares the writing, so 1.0 is not
/// 1.00; `<` compares the size.
public struct ExactNumber: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// The number as it was written, less what JSON does not allow, such as a `+` or leading zeros.
    public let description: String
    private let isNegative: Bool
    /// Without zeros at either end. The size is 0.`digits` times ten to the `exponent`.
    private let digits: [UInt8]
    private let exponent: Int

    /// Reads a number such as `-12.50` or `1e6`.
    public init(_ text: String) throws(Refusal) {
        try self.init(text, expectsWhole: false)
    }

    /// `expectsWhole` only words the refusal, which must not advise decimals where they would be refused too.
    init(_ text: String, expectsWhole: @autoclosure () -> Bool) throws(Refusal) {
        var rest = Array(text.trimmingSpaces.utf8)[...]
        guard !rest.contains(UInt8(ascii: ",")) else {
            throw Refusal(
                expectsWhole()
                    ? "must be a whole number with no comma, such as 1000"
                    : "must be a number with no comma, such as 1000 or 1.5")
        }
        let sign = rest.take(oneOf: "+-")
        let whole = rest.takeDigits()
        let fraction = rest.take(oneOf: ".") == nil ? [] : rest.takeDigits()
        let suffix = String(decoding: rest, as: UTF8.self)
        let hasPower = rest.take(oneOf: "eE") != nil
        if hasPower { _ = rest.take(oneOf: "+-") }
        guard whole.count + fraction.count > 0, rest.takeDigits().isEmpty != hasPower, rest.isEmpty else {
            throw Refusal("must be a number")
        }
        guard let power = hasPower ? Int32(suffix.dropFirst()) : 0 else { throw .outOfRange }

        let isZero = { (digit: UInt8) in digit == UInt8(ascii: "0") }
        let significant = (whole + fraction).drop(while: isZero)
        digits = significant.lastIndex { !isZero($0) }.map { Array(significant[...$0]) } ?? []
        exponent = significant.count - fraction.count + Int(power)
        isNegative = sign == UInt8(ascii: "-") && !digits.isEmpty

        let wholeText = String(decoding: whole.drop(while: isZero), as: UTF8.self)
        let fractionText = fraction.isEmpty ? "" : "." + String(decoding: fraction, as: UTF8.self)
        description =
            (sign == UInt8(ascii: "-") ? "-" : "") + (wholeText.isEmpty ? "0" : wholeText) + fractionText
            + suffix
    }

    /// How many digits after the point it needs.
    public var decimals: Int { digits.isEmpty ? 0 : max(digits.count - exponent, 0) }

    /// The number as a count of tenths, hundredths and so on, or `nil` if it is not whole or is too large.
    public func units(decimals: Int) -> Int? {
        guard !digits.isEmpty else { return 0 }
        let zeros = exponent + decimals - digits.count
        guard (0...19).contains(zeros) else { return nil }
        return Int(
            (isNegative ? "-" : "") + String(decoding: digits, as: UTF8.self)
                + String(repeating: "0", count: zeros))
    }

    /// Whether the first is the smaller.
    public static func < (lhs: Self, rhs: Self) -> Bool {
        guard lhs.signum == rhs.signum else { return lhs.signum < rhs.signum }
        guard lhs.signum != 0 else { return false }
        let (low, high) = lhs.isNegative ? (rhs, lhs) : (lhs, rhs)
        return low.exponent == high.exponent
            ? low.digits.lexicographicallyPrecedes(high.digits) : low.exponent < high.exponent
    }

    /// The same text for all numbers of one size.
    var size: String {
        digits.isEmpty ? "0" : "\(signum) \(String(decoding: digits, as: UTF8.self)) \(exponent)"
    }

    var signum: Int { digits.isEmpty ? 0 : isNegative ? -1 : 1 }
}

extension Refusal {
    static var outOfRange: Refusal { Refusal("is out of range") }
}

extension ArraySlice<UInt8> {
    fileprivate mutating func take(oneOf choices: String) -> UInt8? {
        first.map(choices.utf8.contains) == true ? removeFirst() : nil
    }

    fileprivate mutating func takeDigits() -> Self {
        let digits = prefix { $0.isASCIIDigit }
        removeFirst(digits.count)
        return digits
    }
}
