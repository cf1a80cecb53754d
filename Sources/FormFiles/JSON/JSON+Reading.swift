import CJSON
import Widgets

extension FormValue {
    /// Reads a file with json-c, which allows comments and trailing commas.
    init(contentsOf path: String) throws(FileFault) {
        let bytes = Array(try TextFile.read(path, mebibytes: 4).utf8) + [0x0a, 0x0a]
        var scan = JSONScan(bytes)
        let fault = { FileFault(TextFile.name(of: path), in: bytes, at: min($0, bytes.count - 2), $1) }
        let tokener = json_tokener_new()
        defer { json_tokener_free(tokener) }
        let root = (scan.uncommented + [0]).withUnsafeBytes {
            json_tokener_parse_ex(tokener, $0.bindMemory(to: CChar.self).baseAddress, Int32($0.count))
        }
        defer { json_object_put(root) }

        let (error, end) = (json_tokener_get_error(tokener), json_tokener_get_parse_end(tokener))
        guard error == json_tokener_success else {
            let isCurlyQuote = ["“", "”"].contains { bytes.dropFirst(end).starts(with: $0.utf8) }
            throw fault(end, isCurlyQuote ? "a curly quote; use a straight \"" : Self.words(for: error))
        }
        guard end >= bytes.count - 1 else { throw fault(end, "text after the end of the JSON; remove it") }
        if let (offset, cause) = scan.fault { throw fault(offset, cause) }
        self.init(root, words: &scan.bareWords)
    }

    private init(_ object: OpaquePointer?, words: inout ArraySlice<String>) {
        switch json_object_get_type(object) {
        case json_type_string: self = .string(String(cString: json_object_get_string(object)))
        case json_type_array:
            self = .array(
                (0..<json_object_array_length(object)).map {
                    FormValue(json_object_array_get_idx(object, $0), words: &words)
                })
        case json_type_object:
            var members: [Member] = []
            var (cursor, end) = (json_object_iter_begin(object), json_object_iter_end(object))
            while json_object_iter_equal(&cursor, &end) == 0 {
                let key = String(cString: json_object_iter_peek_name(&cursor))
                members.append(
                    Member(key: key, value: FormValue(json_object_iter_peek_value(&cursor), words: &words)))
                json_object_iter_next(&cursor)
            }
            self = .object(members)
        case let type:
            let word = words.popFirst() ?? ""
            self =
                type == json_type_null
                ? .null
                : type == json_type_boolean ? .bool(json_object_get_boolean(object) != 0) : .number(word)
        }
    }

    private static func words(for error: json_tokener_error) -> String {
        switch error {
        case json_tokener_continue, json_tokener_error_parse_eof:
            "the JSON ends too soon; a value, a quote or a bracket is missing"
        case json_tokener_error_parse_object_value_sep: "expected ',' or '}'; is a comma missing?"
        case json_tokener_error_parse_array: "expected ',' or ']'; is a comma missing?"
        case json_tokener_error_parse_object_key_name:
            "expected a name in double quotes; a decimal is written 1.5, not 1,5"
        case json_tokener_error_parse_string: #"a bad escape in a string; a backslash is written \\"#
        case json_tokener_error_parse_unexpected, json_tokener_error_parse_null,
            json_tokener_error_parse_boolean:
            "expected a JSON value; text goes in double quotes"
        default: String(cString: json_tokener_error_desc(error))
        }
    }
}
