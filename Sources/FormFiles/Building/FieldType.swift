import Widgets

/// The types of field in a form file, and the keys that each takes.
package enum FieldType: String, CaseIterable, Sendable {
    case text, password, email, textarea, path, date, ip, url
    case integer, number, `switch`, slider, select, multiselect

    private static let commonKeys = [
        "name", "type", "label", "help", "placeholder", "default", "message", "required", "equals", "when",
        "check", "output", "env", "repeat",
    ]

    private static let textKeys = ["minLength", "maxLength", "pattern"]
    private static let allKeys = commonKeys + Set(allCases.flatMap(\.ownKeys)).sorted()

    /// Reads a field's type, and makes sure that its keys suit it.
    init(of field: FileValue) throws(FileFault) {
        try field.allow(Self.allKeys)
        let name = try field["type"]?.text() ?? "text"
        guard let type = FieldType(rawValue: name) else {
            let names = Self.allCases.map(\.rawValue) + ["group", "note"]
            let mend = suggestion(for: name, among: names)
            throw field.fault(
                "unknown type '\(name)'"
                    + (mend.isEmpty ? "; the types are \(names.joined(separator: ", "))" : mend))
        }
        for key in Self.allKeys.dropFirst(Self.commonKeys.count)
        where field[key] != nil && !type.ownKeys.contains(key) {
            let suited = Self.allCases.filter { $0.ownKeys.contains(key) }.map(\.rawValue).joined(
                separator: ", ")
            let repeats = key.hasSuffix("Items") ? #", and with "repeat": true"# : ""
            throw field.fault("'\(key)' does not go with type \(name); it is for \(suited)\(repeats)")
        }
        self = type
    }

    func takes(_ key: String) -> Bool { Self.commonKeys.contains(key) || ownKeys.contains(key) }

    private var ownKeys: [String] {
        switch self {
        case .text, .email, .url: Self.textKeys + ["suggestions"]
        case .password, .textarea: Self.textKeys
        case .ip: Self.textKeys + ["suggestions", "prefix"]
        case .path: Self.textKeys + ["exists"]
        case .integer, .number, .date: ["minimum", "maximum"]
        case .slider: ["minimum", "maximum", "step"]
        case .switch: []
        case .select: ["options"]
        case .multiselect: ["options", "minItems", "maxItems"]
        }
    }
}
