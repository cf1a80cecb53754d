import FormFiles
import TestSupport
import Testing

/// Holds `form.schema.json` and the program to one opinion, on all that a schema can express.
@MainActor struct SchemaTests {
    private static let values = [
        "null", "true", "0", "1", "7", "-1", "1.5", "9223372036854775807", "9223372036854775808", #""""#,
        #"" 7 ""#, #""0""#, #""-1""#, #""1.5""#, #""1,5""#, #""Yes""#, #""a\nb""#, "[]", #"["a", 1]"#,
        #"["a", "a"]"#, #"[""]"#, #"["a\nb"]"#, "[[]]", "{}",
    ]

    private static let types = [
        "null", #""password""#, #""email""#, #""integer""#, #""number""#, #""switch""#, #""slider""#,
        #""select", "options": ["a"]"#, #""multiselect", "options": ["a"]"#, #""textarea""#, #""path""#,
        #""date""#, #""ip""#, #""url""#,
    ]

    /// Forms with `@` where any value may go.
    private static let forms = [
        "@", #"{"fields": @}"#, #"{"fields": [@]}"#, #"{"pages": @}"#, #"{"pages": [@]}"#,
        #"{"fields": [], "pages": @}"#, #"{"pages": [{"fields": @}]}"#,
        #"{"pages": [{"fields": [], "title": @}]}"#, #"{"fields": [], "title": @}"#,
        #"{"fields": [], "submit": @}"#, #"{"fields": [], "$schema": @}"#, #"{"fields": [], "other": @}"#,
        #"{"fields": [{"name": @}]}"#, #"{"fields": [{"type": "note", "label": @}]}"#,
    ]

    /// A field's keys, with `@` where any value may go.
    private static let keys = [
        #""type": @"#, #""label": @"#, #""help": @"#, #""placeholder": @"#, #""message": @"#,
        #""required": @"#, #""output": @"#, #""default": @"#, #""when": @"#, #""check": @"#, #""other": @"#,
        #""minLength": @"#, #""maxLength": @"#, #""pattern": @"#,
        #""type": "integer", "minimum": @"#, #""type": "number", "maximum": @"#,
        #""type": "integer", "default": @"#, #""type": "number", "default": @"#,
        #""type": "switch", "default": @"#, #""type": "select", "options": @"#,
        #""type": "multiselect", "options": ["a"], "minItems": @"#,
        #""type": "select", "options": [{"value": @}]"#,
        #""type": "select", "options": [{"value": 1, "label": @}]"#,
        #""type": "select", "options": [{"value": 1, "disabled": @}]"#,
        #""type": "select", "options": {"url": @}"#,
        #""type": "select", "options": {"command": @}"#,
        #""type": "select", "options": {"command": ["a"], "in": @}"#,
        #""type": "select", "options": {"command": ["a"], "columns": @}"#,
        #""check": {"command": @}"#, #""check": {"url": @}"#, #""check": {"command": ["a"], "url": @}"#,
        #""check": {"command": ["a"], "timeout": @}"#, #""check": {"command": ["a"], "debounce": @}"#,
        #""env": @"#, #""repeat": @"#, #""repeat": true, "minItems": @"#, #""repeat": true, "maxItems": @"#,
        #""suggestions": @"#, #""suggestions": {"command": @}"#, #""default": {"command": @}"#,
        #""type": "path", "exists": @"#, #""type": "ip", "prefix": @"#, #""type": "date", "minimum": @"#,
        #""type": "date", "default": @"#, #""type": "textarea", "default": @"#,
        #""type": "group", "fields": @"#,
        #""type": "note", "label": @"#, #""type": "group", "fields": [{"name": "b"}], "default": @"#,
        #""type": "group", "fields": [{"name": "b"}], "repeat": @, "maxItems": 2"#,
    ]

    /// Keys that go with only some types.
    private static let typedKeys = [
        #""minLength": 1"#, #""maxLength": 1"#, #""pattern": "a""#, #""minimum": 1"#, #""maximum": 1.5"#,
        #""step": 0.5"#, #""step": 0"#, #""step": "-1""#, #""step": null"#, #""minItems": 1"#,
        #""maxItems": 1"#, #""default": ["a"]"#, #""default": {}"#,
        #""check": {"url": "http://localhost/{value}"}"#,
        #""suggestions": ["a"]"#, #""exists": "file""#, #""prefix": true"#, #""maximum": "today""#,
        #""repeat": true"#, #""repeat": true, "env": "A""#, #""default": {"command": ["a"]}"#,
    ]

    private static let addresses = [
        "HTTPS://localhost?a[b]={value}", "http://localhost/", "ftp://localhost/{value}", "{value}",
        "http://{value}.localhost/{value}", "http://localhost/#{value}", "http:///{value}",
    ]

    /// Prints a verdict for each line of standard input.
    private static let validator = """
        import json, jsonschema, sys
        schema = jsonschema.Draft202012Validator(json.load(open(sys.argv[1])))
        for line in sys.stdin:
            print(schema.is_valid(json.loads(line)))
        """

    private static var samples: [String] {
        let form = { (keys: String) in #"{"fields": [{"name": "a", \#(keys)}]}"# }
        let filled = (forms + keys.map(form)).flatMap { form in values.map { form.replacing("@", with: $0) } }
        let typed = types.flatMap { type in typedKeys.map { form(#""type": \#(type), \#($0)"#) } }
        return filled + typed + addresses.map { form(#""check": {"url": "\#($0)"}"#) }
    }

    @Test func theSchemaTakesJustWhatTheProgramDoes() throws {
        let scratch = try Scratch()
        let samples = Self.samples
        let verdicts = try Run(
            ["/usr/bin/python3", "-c", Self.validator, "\(Scratch.projectRoot)/docs/form.schema.json"],
            input: samples.joined(separator: "\n")
        ).output.split(separator: "\n")
        try #require(verdicts.count == samples.count)
        for (sample, verdict) in zip(samples, verdicts) {
            let path = try scratch.write("form.json", sample)
            let opens = (try? FormFile(contentsOf: path)) != nil
            #expect(opens == (verdict == "True"), "\(sample)")
        }
    }
}
