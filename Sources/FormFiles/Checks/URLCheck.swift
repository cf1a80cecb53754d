import SignalsHTTP
import Widgets

/// Sends a GET with the value in the URL: 2xx is valid, and 4xx is not.
struct URLCheck: OutsideCheck {
    private static let slot = "{value}"

    private let template: String
    private let timeout: TimeSpan
    private let refusal: String

    init(template: String, timeout: TimeSpan, refusal: String) throws(Refusal) {
        (self.template, self.timeout, self.refusal) = (template, timeout, refusal)
        guard let first = url(for: "1"), let second = url(for: "2") else {
            throw Refusal("must be an http:// or https:// address")
        }
        guard first.host() == second.host(), first.port == second.port,
            (first.path(), first.query()) != (second.path(), second.query())
        else {
            throw Refusal("needs \(Self.slot) in its path or query, and nowhere before them")
        }
    }

    func verdict(on value: String) -> AnyPublisher<Verdict, Never> {
        // A server would take these for a step up or across its paths.
        guard value != ".", value != "..", let url = url(for: value) else {
            return Just(.invalid("cannot be put in a URL")).eraseToAnyPublisher()
        }
        return HTTPPublisher(HTTPRequest(url, timeout: timeout))
            .map { response -> Verdict in
                switch response.status {
                case 200..<300: .valid
                case 400..<500: .invalid(response.message ?? refusal)
                default: .failed(HTTPError.badStatus(response).description)
                }
            }
            .catch { Just(.failed($0.description)) }
            .eraseToAnyPublisher()
    }

    private func url(for value: String) -> URL? {
        URL(web: template.replacing(Self.slot, with: value.percentEncoded))
    }
}
