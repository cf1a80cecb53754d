import Widgets

/// Accounts in SQLite. Look-ups and hashing run on a queue of their own, so they never hold up typing.
package struct LocalAccounts: Accounts {
    private let store: AccountStore
    private let clock: FormClock
    // A global queue would leave the process waking once a second.
    private let queue = DispatchQueue(label: "accounts")

    package init(_ store: AccountStore, clock: FormClock) {
        self.store = store
        self.clock = clock
    }

    package var status: AnyPublisher<ServiceStatus, Never> { Just(ServiceStatus()).eraseToAnyPublisher() }

    package func isTaken(_ username: String) -> AnyPublisher<Bool, Refusal> {
        inBackground { store throws(Refusal) in try store.contains(username) }.eraseToAnyPublisher()
    }

    package func create(username: String, password: String) -> AnyPublisher<Creation, Never> {
        inBackground { store throws(Refusal) in try store.insert(username, hash: PasswordHash.make(password))
        }
        .map { $0 ? .created : .taken(perhapsByUs: false) }
        .catch { Just(.failed("The account was not created: \($0). Press Sign up to try again.")) }
        .eraseToAnyPublisher()
    }

    private func inBackground(_ work: @escaping @Sendable (AccountStore) throws(Refusal) -> Bool) -> Producer<
        Bool, Refusal
    > {
        clock.waiting(for: Producer.job(on: queue) { [store] () throws(Refusal) in try work(store) })
    }
}
