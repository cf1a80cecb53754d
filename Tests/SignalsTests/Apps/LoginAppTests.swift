import Signals
import Testing

private final class Login {
    @Published var password = ""
    @Published private(set) var status = "signed out"
    let submitted = PassthroughSubject<Void, Never>()

    init(_ backend: Backend) {
        submitted
            .compactMap { [weak self] in self?.password }
            .filter { $0.count >= 8 }
            .flatMap { _ in
                backend.get("login", reply: "signed in").catch { _ in Just("refused") }.prepend("busy")
            }
            .receive(on: backend.clock)
            .assign(to: &$status)
    }
}

struct LoginAppTests {
    @Test func aRefusalLeavesTheFormWorking() {
        let backend = Backend()
        backend.failures = 1
        let login = Login(backend)
        let statuses = History(login.$status)
        for password in ["short", "wrong password", "right password"] {
            login.password = password
            login.submitted.send()
            backend.clock.advance(by: 2)
        }
        #expect(statuses.values == ["signed out", "busy", "refused", "busy", "signed in"])
    }
}
