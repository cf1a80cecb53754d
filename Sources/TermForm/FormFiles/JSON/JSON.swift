import CJSON

/// A JSON value that keeps the order of keys and the digits of numbers.
enum JSON: Equatable {
    struct Member: Equatable {
        let key: String
        let value: JSON
    }

    case null
    case bool(Bool)
    case number(String)
    case string(String)
    case array([JSON])
    case object([Member])

    /// A string, number or switch as a person would type it.
    var scalarText: String? {
        switch self {
        case .bool(let flag): "\(flag)"
        case .number(let text), .string(let text): text
        case .null, .array, .object: nil
        }
    }

    /// The value as a script or a check sees it: nothing for `null`, and a list's items one to a line.
    var plainText: String {
        if case .array(let items) = self {
            items.map(\.plainText).joined(separator: "\n")
        } else {
            scalarText ?? ""
        }
    }

    /// The value as JSON, on one line.
    var encoded: String {
        switch self {
        case .null, .bool, .number: return scalarText ?? "null"
        case .array(let items): return "[\(items.map(\.encoded).joined(separator: ","))]"
        case .object(let members):
            return
                "{\(members.map { "\(JSON.string($0.key).encoded):\($0.value.encoded)" }.joined(separator: ","))}"
        case .string(let text):
            let object = json_object_new_string_len(text, Int32(text.utf8.count))
            defer { json_object_put(object) }
            return String(cString: json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE))
        }
    }
}
