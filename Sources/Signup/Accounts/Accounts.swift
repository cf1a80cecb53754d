import Widgets

/// Where the signup looks names up and makes accounts.
@MainActor package protocol Accounts {
    /// Whether accounts can be made. It starts with the present state.
    var status: AnyPublisher<ServiceStatus, Never> { get }

    func isTaken(_ username: String) -> AnyPublisher<Bool, Refusal>
    func create(username: String, password: String) -> AnyPublisher<Creation, Never>
}

package enum Creation: Equatable {
    case created
    /// `perhapsByUs` if an earlier try may have gone through.
    case taken(perhapsByUs: Bool)
    /// With a sentence for the user.
    case failed(String)
}

package struct ServiceStatus: Equatable {
    let isOpen: Bool
    let message: String?

    package init(isOpen: Bool = true, message: String? = nil) {
        self.isOpen = isOpen
        self.message = message
    }
}

extension Accounts {
    /// `admin` and `root` are always taken.
    func availability(of username: String) -> AnyPublisher<Verdict, Never> {
        guard !["admin", "root"].contains(username.lowercased()) else {
            return Just(.invalid("taken")).eraseToAnyPublisher()
        }
        return isTaken(username)
            .map { $0 ? .invalid("taken") : .valid("available") }
            .catch { Just(.failed($0.description)) }
            .eraseToAnyPublisher()
    }
}
