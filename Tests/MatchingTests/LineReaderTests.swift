import Glibc
import Testing

@testable import Matching

@Suite struct LineReaderTests {
    private func blocks(
        inFile bytes: some Collection<UInt8>, separator: UInt8 = 10, limits: LineReader.Limits = .init()
    ) throws -> [LabelBlock] {
        let file = try #require(tmpfile())
        defer { fclose(file) }
        fwrite(Array(bytes), 1, bytes.count, file)
        rewind(file)
        var blocks: [LabelBlock] = []
        try LineReader.read(from: fileno(file), separator: separator, limits: limits) { blocks.append($0) }
        return blocks
    }

    private func store(of blocks: [LabelBlock]) -> LabelStore {
        blocks.reduce(into: LabelStore()) { $0.append($1) }
    }

    private func labels(in blocks: [LabelBlock]) -> [String] {
        let store = store(of: blocks)
        return (0..<store.count).map { store[$0] }
    }

    @Test(arguments: [
        ("", []), ("a", ["a"]), ("a\n\n \t\n\r\n b \na\n", ["a", " b ", "a"]),
        ("a\r\nb\rc\r\n", ["a", "b\rc"]), ("a\0b\n", ["a\0b"]),
        ("\u{1B}[1;38:5:2mred\u{1B}[m\u{1B}[K\r\n\u{1B}[0m\nplain", ["red", "plain"]),
        ("\u{1B}[2Ja\n\u{1B}[31\nm\u{1B}", ["\u{1B}[2Ja", "\u{1B}[31", "m\u{1B}"]),
    ])
    func cleansLines(input: String, expected: [String]) throws {
        #expect(try labels(in: blocks(inFile: input.utf8)) == expected)
    }

    @Test func itemsEndedByNULKeepEveryByte() throws {
        let input = "a\nb\r\0\0 \0\u{1B}[31mc"
        #expect(try labels(in: blocks(inFile: input.utf8, separator: 0)) == ["a\nb\r", " ", "\u{1B}[31mc"])
    }

    @Test func invalidBytesAreKeptAndSearched() throws {
        let store = try store(of: blocks(inFile: [0x61, 0xFF, 0xC3, 0xA9, 0x0A]))
        #expect(store.withBytes(at: 0) { Array($0) } == [0x61, 0xFF, 0xC3, 0xA9])
        #expect(store[0] == "a\u{FFFD}é")
        #expect(try store.matches("ae").count == 1)
    }

    @Test func linesSurviveTheEndsOfBuffers() throws {
        let lengths = (0..<200).map { 1 + $0 * 131 } + [TextBuffer.streamCapacity + 5, 1]
        let lines = lengths.map { "\($0)" + String(repeating: "x", count: $0) }
        let blocks = try blocks(inFile: Array(lines.joined(separator: "\n").utf8))
        let isIntact = labels(in: blocks) == lines
        #expect(isIntact)
    }

    /// Each piece is written only once the line before has been delivered, so a reader that held back would hang.
    @Test(.timeLimit(.minutes(1)), arguments: [0, O_NONBLOCK])
    func aSlowPipeIsDeliveredAsItComes(flags: Int32) throws {
        var ends: [Int32] = [0, 0]
        try #require(pipe(&ends) == 0)
        defer { close(ends[0]) }
        try #require(fcntl(ends[0], F_SETFL, flags) == 0)
        let input = Array("a\nb\r\né\n\u{1B}[31mc\n".utf8)
        var pieces = [0..<4, 4..<6, 6..<11, 11..<input.count].makeIterator()
        func writeNext() {
            guard let piece = pieces.next() else {
                close(ends[1])
                return
            }
            write(ends[1], Array(input[piece]), piece.count)
        }

        var delivered: [[String]] = []
        writeNext()
        try LineReader.read(from: ends[0], separator: 10) { block in
            delivered.append(labels(in: [block]))
            writeNext()
        }
        #expect(delivered == [["a"], ["b"], ["é"], ["c"]])
    }

    @Test func inputAtTheLimitsIsOneBlock() throws {
        #expect(try blocks(inFile: "a\nb\nc\n".utf8, limits: .init(lines: 3, bytes: 6)).map(\.count) == [3])
    }

    @Test func refusesTooManyLines() {
        #expect(throws: LineReader.Failure.tooManyLines) {
            try blocks(inFile: "a\nb\nc".utf8, limits: .init(lines: 2))
        }
    }

    @Test(arguments: [5, 100_000]) func refusesTooManyBytes(limit: Int) {
        #expect(throws: LineReader.Failure.tooManyBytes) {
            try blocks(
                inFile: String(repeating: "abcd\n", count: limit / 5 + 1).utf8, limits: .init(bytes: limit))
        }
    }

    @Test func saysWhyItCannotRead() {
        let directory = open("/", O_RDONLY)
        defer { close(directory) }
        #expect(throws: LineReader.Failure.unreadable(errno: EISDIR)) {
            try LineReader.read(from: directory, separator: 10) { _ in }
        }
        #expect(throws: LineReader.Failure.unreadable(errno: EBADF)) {
            try LineReader.read(from: -1, separator: 10) { _ in }
        }
    }
}
