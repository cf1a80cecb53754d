import SignalsHTTP
import Widgets

/// Accounts on a server that speaks the signup protocol.
@MainActor package final class RemoteAccounts: Accounts {
    private struct Availability: Decodable {
        let available: Bool
    }

    private struct Status: Decodable {
        let open: Bool
        let message: String?
    }

    private static let pollInterval = TimeSpan.seconds(2)
    private static let patience = TimeSpan.seconds(3)

    private let base: URL
    private let transport: HTTPTransport
    private let client: APIClient
    private let polledStatus: AnyPublisher<ServiceStatus, Never>
    /// Names whose POST may or may not have gone through.
    private var uncertainNames: Set<String> = []

    package init(
        at address: String, clock: FormClock, transport: @escaping HTTPTransport = HTTPPublisher.transport
    )
        throws(Refusal)
    {
        base = try Self.baseURL(address)
        self.transport = { clock.waiting(for: transport($0)).eraseToAnyPublisher() }
        client = APIClient(
            baseURL: base, policy: .init(timeout: Self.patience), scheduler: clock, transport: self.transport)
        polledStatus = ShortPollingPublisher<Status>(
            url: base.appending(path: "status"), interval: Self.pollInterval, timeout: Self.patience,
            scheduler: clock, transport: self.transport
        )
        .map {
            ServiceStatus(
                isOpen: $0.open,
                message: $0.open ? $0.message : "Signups are closed" + ($0.message.map { ": \($0)" } ?? "."))
        }
        .catch { error in
            Fail(error: error)
                .delay(for: Self.pollInterval, scheduler: clock)
                .prepend(ServiceStatus(isOpen: false, message: "Cannot sign up: \(error). Still trying."))
        }
        .retry(.max)
        .assertNoFailure()
        .share(replay: 1)
    }

    package var status: AnyPublisher<ServiceStatus, Never> {
        polledStatus.prepend(ServiceStatus(isOpen: false)).eraseToAnyPublisher()
    }

    /// Waits for the first status, so that a submit which is waiting for this finds the button enabled.
    package func isTaken(_ username: String) -> AnyPublisher<Bool, Refusal> {
        let endpoint = Self.endpoint(for: username)
        // The form paces its own retries, and each of them should really ask.
        if case .failed = client.get(endpoint, as: Availability.self) { client.reset(endpoint) }
        return polledStatus.first()
            .flatMap { [client] _ in client.value(of: endpoint, as: Availability.self) }
            .map { !$0.available }
            .mapError { Refusal($0.description) }
            .eraseToAnyPublisher()
    }

    package func create(username: String, password: String) -> AnyPublisher<Creation, Never> {
        let body = FormValue.object([
            .init(key: "username", value: .string(username)),
            .init(key: "password", value: .string(password)),
        ])
        let request = HTTPRequest(
            base.appending(path: "accounts"), body: Data(body.json.utf8),
            headers: ["Content-Type": "application/json"])
        return transport(request)
            .map { self.creation(of: username, password: password, from: $0) }
            .catch { Just(self.creation(of: username, after: $0)) }
            .handleEvents(receiveOutput: { [client] _ in client.reset(Self.endpoint(for: username)) })
            .eraseToAnyPublisher()
    }

    private func creation(of username: String, password: String, from response: HTTPResponse) -> Creation {
        switch response.status {
        case 201: return .created
        case 409: return .taken(perhapsByUs: uncertainNames.contains(username))
        // An unexpected success, or a gateway that lost touch with the server behind it.
        case 200..<300, 502, 504: return creation(of: username, after: .badStatus(response))
        default:
            let message = response.message.flatMap { $0.mentions(secret: password) ? nil : $0 }
            return .failed("The server refused: \(message ?? "status \(response.status)")")
        }
    }

    private func creation(of username: String, after error: HTTPError) -> Creation {
        if case .noConnection = error { return .failed("The account was not created: \(error).") }
        uncertainNames.insert(username)
        return .failed(
            "It is unknown whether the account was created: \(error). Press Sign up to send it again.")
    }

    private static func endpoint(for username: String) -> String { "usernames/\(username.percentEncoded)" }

    private static func baseURL(_ address: String) throws(Refusal) -> URL {
        guard let url = URL(web: address), url.query() == nil, url.fragment() == nil, url.user() == nil else {
            throw Refusal(
                "--api takes an address such as https://example.com/api, with no user, query or fragment")
        }
        guard url.scheme?.lowercased() == "https" || url.isLoopback else {
            throw Refusal("http:// would carry the password unencrypted; use https://, or a loopback host")
        }
        return url
    }
}
