import FormFiles
import TestSupport
import Testing

/// Form files and answers, from Swift.
@MainActor struct LibraryTests {
    struct User: Codable, Equatable {
        var name = ""
        var isAdmin = false
    }

    struct Team: Codable, Equatable {
        var size = 1
        var users = [User(name: "root", isAdmin: true)]
    }

    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    @Test func aFormFileDecodesToAType() async throws {
        let form = try scratch.write(
            "form", #"{"fields": [{"name": "name"}, {"name": "isAdmin", "type": "switch"}]}"#)
        let answers = try scratch.write("answers", #"{"name": "ada", "isAdmin": "yes"}"#)
        #expect(
            try await Form(contentsOf: form).run(as: User.self, answers: answers)
                == User(name: "ada", isAdmin: true))
    }

    @Test func aTypedFormIsAnsweredFromJSONAndDoesNothingIfThatIsAtFault() async throws {
        let saved = Shared(0)
        let team = TypedForm("Team", editing: Team()) { team in
            NumberField("Size", team.size)
            Repeated("Users", team.users, new: User()) { user in
                TextField("Name", user.name)
                Switch("Admin", user.isAdmin)
            }
        }
        .onSubmit { _, _ in saved.update { $0 += 1 } }

        let misspelt = try scratch.write("misspelt", #"{"sise": 3}"#)
        let refusal = await #expect(throws: RefusedAnswers.self) { try await team.run(answers: misspelt) }
        #expect(refusal?.description.contains("did you mean 'size'?") == true)
        #expect(saved.value == 0)
        let answers = try scratch.write("answers", #"{"size": 3, "users": [{"name": "ada"}]}"#)
        #expect(try await team.run(answers: answers) == Team(size: 3, users: [User(name: "ada")]))
    }

    @Test func aFormFileDoesNoWorkDespiteAMisspeltNameAndListsEveryFault() async throws {
        let file = try FormFile(
            contentsOf: scratch.write(
                "form", #"{"fields": [{"name": "name"}, {"name": "id", "minLength": 2}]}"#))
        var saved = 0
        file.form.onSubmit {
            saved += 1
            return Just<Verdict>(.valid)
        }
        for (answers, faultCount) in [(#"{"nmae": "ada"}"#, 1), (#"{"nmae": "ada", "id": "x"}"#, 2)] {
            let path = try scratch.write("answers", answers)
            let refusal = await #expect(throws: RefusedAnswers.self) {
                try await file.submit(answersAt: path)
            }
            #expect(refusal?.faults.count == faultCount)
        }
        #expect(saved == 0)
        let values = try await file.submit(
            answersAt: scratch.write("answers", #"{"name": "ada", "id": "xy"}"#))
        #expect(values.json == #"{"name":"ada","id":"xy"}"#)
        #expect(saved == 1)
    }

    @Test func aFieldThatOnlyConfirmsFollowsItsTwinAndIsNotDecoded() async throws {
        let form = try scratch.write(
            "form", #"{"fields": [{"name": "mail"}, {"name": "again", "equals": "mail", "output": false}]}"#)
        let answers = try scratch.write("answers", #"{"mail": "a@example.com"}"#)
        let result = try await Form(contentsOf: form).run(as: [String: String].self, answers: answers)
        #expect(result == ["mail": "a@example.com"])
    }
}
