import Widgets

extension FieldNode {
    /// The value as it is printed. A password that went to a terminal would stay in its scrollback.
    package func printedData(isForTerminal: Bool) -> FormValue? {
        isForTerminal && isSecret && !isEmpty ? .string("********") : data
    }
}
