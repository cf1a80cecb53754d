import SignalsHTTP
import Widgets

/// An address with slots such as `{value}` in its path or query.
struct URLTemplate {
    /// Encoded, so that no character of the address can combine with a value.
    private let pieces: [(text: Substring, slot: String?)]

    init(_ template: String, slots: [String]) throws(Refusal) {
        var (rest, pieces) = (template.encodedAfterHost[...], [(text: Substring, slot: String?)]())
        if let early = slots.first(where: { rest.contains("{\($0)}") }) { throw Self.misplaced(early) }
        while let (range, slot) = slots.compactMap({ slot in
            rest.firstRange(of: "/{\(slot)}".encodedAfterHost.dropFirst()).map { ($0, slot) }
        }).min(by: { $0.0.lowerBound < $1.0.lowerBound }) {
            pieces.append((rest[..<range.lowerBound], slot))
            rest = rest[range.upperBound...]
        }
        self.pieces = pieces + [(rest, nil)]
        _ = try url(filling: [:])
    }

    /// All that looks like a slot.
    static func namesInBraces(in template: String) -> [String] {
        template.split(separator: "{", omittingEmptySubsequences: false).dropFirst().compactMap { rest in
            rest.firstIndex(of: "}").map { String(rest[..<$0]) }
        }
    }

    static func misplaced(_ slot: String) -> Refusal {
        Refusal("needs {\(slot)} in its path or query, and nowhere before them")
    }

    /// Whether the server would be told of a slot's value.
    func sends(_ slot: String) -> Bool {
        let (first, second) = (try? url(filling: [slot: "1"]), try? url(filling: [slot: "2"]))
        return first?.path() != second?.path() || first?.query() != second?.query()
    }

    func url(filling values: [String: String]) throws(Refusal) -> URL {
        var address = ""
        for piece in pieces {
            let value = piece.slot.flatMap { values[$0] } ?? ""
            // A server would take these for a step up or across its paths.
            guard value != ".", value != ".." else { throw Refusal("cannot be put in a URL") }
            address += piece.text + value.percentEncoded
        }
        guard let url = URL(web: address) else { throw Refusal("must be an http:// or https:// address") }
        return url
    }
}
