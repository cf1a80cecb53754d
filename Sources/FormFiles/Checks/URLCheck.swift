import SignalsHTTP
import Widgets

/// Sends a GET with the value in the URL. Only a 2xx reply makes the value valid.
struct URLCheck: OutsideCheck {
    private static let slot = "{value}"
    /// The 4xx statuses that are about the asker, the method or the moment, and say nothing of the value.
    private static let statusesWithNoVerdict: Set = [401, 403, 405, 407, 408, 421, 425, 426, 429]

    /// Encoded, its slots too, so that no character of it can combine with the value.
    private let template: String
    private let timeout: TimeSpan
    private let refusal: String

    init(template: String, timeout: TimeSpan, refusal: String) throws(Refusal) {
        self.template = template.encodedAfterHost
        self.timeout = timeout
        self.refusal = refusal
        let misplaced = Refusal("needs \(Self.slot) in its path or query, and nowhere before them")
        guard !self.template.contains(Self.slot) else { throw misplaced }
        guard let first = url(for: "1"), let second = url(for: "2") else {
            throw Refusal("must be an http:// or https:// address")
        }
        guard (first.path(), first.query()) != (second.path(), second.query()) else { throw misplaced }
    }

    func verdict(on value: String) -> AnyPublisher<Verdict, Never> {
        // A server would take these for a step up or across its paths.
        guard value != ".", value != "..", let url = url(for: value) else {
            return Just(.invalid("cannot be put in a URL")).eraseToAnyPublisher()
        }
        return HTTPPublisher(HTTPRequest(url, timeout: timeout))
            .map { verdict(for: $0) }
            .catch { Just(.failed($0.description)) }
            .eraseToAnyPublisher()
    }

    private func verdict(for response: HTTPResponse) -> Verdict {
        switch response.status {
        case 200..<300: return .valid
        case 400..<500 where !Self.statusesWithNoVerdict.contains(response.status):
            return .invalid(response.message ?? refusal)
        default:
            let explanation = response.message.map { ": \($0)" } ?? ""
            return .failed(HTTPError.badStatus(response).description + explanation)
        }
    }

    private func url(for value: String) -> URL? {
        URL(web: template.replacing(Self.slot.percentEncoded, with: value.percentEncoded))
    }
}
