import FormFiles
import TestSupport
import Testing

struct JSONTests {
    @Test(arguments: [
        (#""\ud876\ude00""#, "\"\u{2da00}\""),
        (#""\u00e9\/\b\f\n\r\t\\\"""#, #""é/\u0008\u000c\n\r\t\\\"""#),
        (#"{'a': 'x"y'}"#, #"{"a":"x\"y"}"#),
        ("[007, 1., -.5, 1E+3, -0, NaN, -Infinity]", "[007,1.,-.5,1E+3,-0,NaN,-Infinity]"),
        ("[TRUE, False, nULL,]", "[true,false,null]"),
        ("\"a\tb\nc\"", #""a\tb\nc""#),
        ("[/***/ 1 /* * / */, // one\r2] // end", "[1,2]"),
        (#"{"a": {"a": 1}, "b": {"a": 2}}"#, #"{"a":{"a":1},"b":{"a":2}}"#),
    ])
    func whatPeopleWriteIsRead(text: String, plain: String) throws {
        #expect(try FormValue(json: text).json == plain)
    }

    @Test(arguments: [
        (#"{"é":1,"\u00e9":2,"port":5432}"#, "1:8: 'é' is given twice"),
        (#""\udce9""#, "1:2: half of a surrogate pair"),
        (#""\ud876x""#, "1:2: half of a surrogate pair"),
        (#""\ud876\u0041""#, "1:2: half of a surrogate pair"),
        (#""C:\users""#, "1:6: a bad escape"),
        (#""\d""#, "1:3: a bad escape"),
        ("\"a\0\"", "1:1: text cannot hold a NUL"),
        ("", "1:1: the JSON ends too soon"),
        ("[\"a", "1:4: the JSON ends too soon"),
        ("[1\n 2]", "2:2: expected ',' or ']'"),
        ("[,]", "1:2: expected a JSON value"),
        ("[1.2.3]", "1:2: expected a JSON value"),
        ("[-]", "1:2: expected a JSON value"),
        (#"{"a": 1,5}"#, "1:9: expected a name in double quotes; a decimal"),
        (#"{"a" 1}"#, "1:6: expected ':'"),
        ("1 /*/", "1:3: this comment has no closing"),
        ("1 /", "1:3: a comment starts with"),
    ])
    func aFaultHasItsPlace(text: String, start: String) throws {
        let fault = try #require(throws: FileFault.self) { try FormValue(json: text) }
        #expect(fault.description.hasPrefix("JSON:\(start)"))
    }

    @Test func nestingHasALimit() {
        let fault = #expect(throws: FileFault.self) {
            try FormValue(json: String(repeating: "[", count: 100_000))
        }
        #expect(fault?.description == "JSON:1:65: nested deeper than the limit of 64 levels")
    }

    @Test func anyValueIsReadBackAndADamagedOneIsReadConsistentlyOrRefused() throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<2000 {
            let value = random.value(depth: 3)
            #expect(try FormValue(json: value.json) == value)

            var bytes = Array(value.json.utf8)
            bytes[random.number(0...bytes.count - 1)] = random.pick(Array(#"{}[]"',:\/*u-.e0 "#.utf8))
            guard let damaged = try? FormValue(json: String(decoding: bytes, as: UTF8.self)) else { continue }
            #expect(try FormValue(json: damaged.json) == damaged)
        }
    }

    @Test func answersComeThroughANonBlockingPipe() throws {
        let scratch = try Scratch()
        let form = try scratch.write("form.json", #"{"fields": [{"name": "a"}]}"#)
        // The second half is written only once the program has read the first and sleeps, or has ended.
        let script = """
            import os, select, subprocess, sys
            reading, writing = os.pipe2(os.O_NONBLOCK)
            os.write(writing, b'{"a":')
            child = subprocess.Popen(sys.argv[1:], stdin=reading)
            while select.select([reading], [], [], 0)[0]: pass
            while open(f"/proc/{child.pid}/stat").read().split()[2] == "R": pass
            os.write(writing, b'"b"}')
            os.close(writing)
            child.wait()
            """
        let run = try Run(["/usr/bin/python3", "-c", script, Program.termform, "run", form, "--answers", "-"])
        #expect(run.output == #"{"a":"b"}"# + "\n")
    }
}

extension SeededRandom {
    fileprivate mutating func value(depth: Int) -> FormValue {
        let indices = 0..<number(0...3)
        switch number(0...(depth > 0 ? 5 : 3)) {
        case 0: return pick([.null, .bool(true), .bool(false)])
        case 1: return .number(pick(["0", "-1.50", "1e400", "123456789012345678901234567890"]))
        case 2, 3: return .string(text())
        case 4: return .array(indices.map { _ in value(depth: depth - 1) })
        default: return .object(indices.map { .init(key: "\($0)\(text())", value: value(depth: depth - 1)) })
        }
    }

    private mutating func text() -> String {
        let pieces = ["a", "é", "\u{2da00}", "\"", "'", "\\", "\n", "\u{1}", "/*", "//", ":", "\u{feff}"]
        return (0..<number(0...4)).map { _ in pick(pieces) }.joined()
    }
}
