import Glibc
import Signup
import Widgets

/// `termform accounts`.
struct AccountsCommand {
    let invocation: Invocation

    func run() throws {
        let path = try AccountFile.path(named: invocation[.db])
        let isBeforeFirstSignup = !invocation.has(.db) && access(path, F_OK) != 0 && errno == ENOENT
        guard !isBeforeFirstSignup, try AccountFile.inspect(path) == .accounts else { return }
        do {
            try AccountStore(path: path).list(Output.print)
        } catch let refusal as Refusal {
            throw Failure("\(path): \(refusal)")
        }
    }
}
