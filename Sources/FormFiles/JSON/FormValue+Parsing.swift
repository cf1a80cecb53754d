import Widgets

extension FormValue {
    /// Reads JSON as people write it, with comments and trailing commas. Numbers keep every digit, and a key
    /// that is given twice is refused.
    ///
    /// - Parameters:
    ///   - text: The JSON.
    ///   - name: What a fault calls the text, before its line and column.
    /// - Throws: The first fault in the text.
    public init(json text: String, name: String = "JSON") throws(FileFault) {
        var parser = JSONParser(text, name: name)
        self = try parser.document()
    }
}
