import Glibc
import Widgets

/// Forms that misbehave, for tests of how the terminal is left.
@main
enum Fixture {
    static func main() async throws {
        switch CommandLine.arguments[1] {
        case "twice":
            let first = try await ask("First")
            print(first, try await ask("Second"))
        case "again":
            let field = TextField("Name")
            let form = Form("Fixture", [field])
            print(try await form.run { field.value }, try await form.run { field.value })
        case "locked":
            let field = TextField("Key", rules: [.required])
            field.isEnabled = false
            do { try await Form("Fixture", [field]).run(plain: true) } catch { print(error) }
        case "area", "area-plain":
            let (area, tags) = (TextArea("Notes", text: "kept"), Repeated("Tags") { TextField("Tag") })
            let form = Form("Fixture", [area, tags])
            print(try await form.run(plain: CommandLine.arguments[1] != "area") { form.values.json })
        case "rewritten":
            let (name, team) = (TextField("Name"), TextField("Team"))
            let form = Form("Fixture", [name, team])
            let capitals = name.$value.sink { name.value = $0.uppercased() }
            let renaming = team.$value.dropFirst().sink { name.value = $0 }
            print(try await form.run(plain: true) { name.value })
            withExtendedLifetime((capitals, renaming)) {}
        case "ask":
            let size = try await Select("Fixture", options: [1, 2, 3]).ask()
            print(size ?? 0, try await confirm("Sure?"))
        case "print":
            print("before")
            _ = try await ask("Name") { print("one\ntwo") }
            print("after")
        case "polite", "polite-plain":
            signal(SIGUSR1) { _ in }
            let form = Form("Fixture", [TextField("Name", text: "é")])
            form.processEffects = []
            do { try await form.run(plain: CommandLine.arguments[1] != "polite") } catch { print(error) }
            print(String(cString: setlocale(LC_CTYPE, nil)), signal(SIGTERM, SIG_DFL) == nil)
        case "trap": _ = try await ask("Name") { fatalError("the validator gave up") }
        case "overflow": _ = try await ask("Name") { _ = descend(1) }
        case "exit": _ = try await ask("Name") { exit(7) }
        default:
            let asking = Task { try await ask("Name") { cancel() } }
            cancel = asking.cancel
            if case .failure(let error) = await asking.result { print(error) }
        }
    }

    @MainActor private static var cancel: () -> Void = {}

    /// `misbehave` runs in a rule when the text is "!".
    @MainActor private static func ask(_ label: String, misbehave: @escaping () -> Void = {}) async throws
        -> String
    {
        let rule = Rule<String>("") {
            if $0 == "!" { misbehave() }
            return true
        }
        let field = TextField(label, rules: [rule])
        return try await Form("Fixture", [field]).run(inline: CommandLine.arguments.last == "inline") {
            field.value
        }
    }

    private static func descend(_ depth: Int) -> Int { depth < 0 ? 0 : descend(depth + 1) ^ depth }
}
