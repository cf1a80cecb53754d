/// A typed number. Its value is `nil` while it is empty or is not a number.
///
///     let port = NumberField<Int>("Port", value: 5432, rules: [.required, .minimum(1), .maximum(65535)])
public final class NumberField<Number: FieldNumber>: LineField<Number?> {
    /// Creates a number field.
    public init(_ label: String, value: Number? = nil, rules: [Rule<Number?>] = []) {
        super.init(label, text: value?.description ?? "", blank: nil, format: NumberFormat(), rules: rules)
    }
}
