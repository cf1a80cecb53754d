import Foundation
import TestSupport
import Testing
import Widgets

@testable import Signup

/// The example server, on a port of its own.
private struct ExampleServer {
    let terminal: PseudoTerminal
    let address: String

    init(_ options: String...) throws {
        let terminal = try PseudoTerminal(
            ["/usr/bin/python3", "\(Scratch.projectRoot)/Examples/signup-server", "--port", "0"] + options)
        try terminal.wait { _ in terminal.output.hasSuffix("\n") }
        (self.terminal, address) = (terminal, terminal.output.trimmingCharacters(in: .newlines))
    }
}

struct ServerTests {
    @Test func theFormOutlastsAStoppedAndAClosedServer() throws {
        var server: ExampleServer? = try ExampleServer()
        let address = try #require(server?.address)
        let port = String(address.split(separator: ":")[2])
        let proxy = try LoopbackServer { _ in .reply(502, "") }
        let form = try PseudoTerminal.signup("--api", address, environment: ["http_proxy": proxy.address])
        try form.type("grace")
        try form.wait(for: "available")
        server = nil
        try form.type("\u{15}")
        try form.fillIn("ada")
        try form.wait {
            $0.contains("Cannot sign up: the server is unreachable") && $0.contains("┆ Sign up ┆")
        }
        server = try ExampleServer("--port", port, "--closed", "back at nine")
        try form.wait { $0.contains("back at nine") && $0.contains("┆ Sign up ┆") }
        server = nil
        server = try ExampleServer("--port", port)
        try form.wait(for: "[ Sign up ]")
        try form.type("\r")
        #expect(try form.waitForExit() == 0)
        #expect(proxy.connections.value == 0)

        let second = try PseudoTerminal.signup("--api", address)
        try second.type("ADA")
        try second.wait(for: "taken")
        withExtendedLifetime(server) {}
    }

    @Test func tlsIsVerified() throws {
        let scratch = try Scratch()
        let request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        _ = try Run([
            "sh", "-c",
            "cd \(scratch.path) && openssl \(request) -keyout key -out cert && cat key cert > pem",
        ])
        let server = try ExampleServer("--certificate", scratch["pem"])
        try PseudoTerminal.signup("--api", server.address).wait(for: "its certificate is not")
        let form = try PseudoTerminal.signup(
            "--api", server.address, environment: ["SSL_CERT_FILE": scratch["cert"]])
        try form.fillIn("ada")
        try form.type("\r")
        #expect(try form.waitForExit() == 0)
        withExtendedLifetime(server) {}
    }

    @Test func typingGoesOnWhileTheServerHangs() throws {
        let server = try LoopbackServer { _ in .hang }
        let form = try PseudoTerminal.signup("--api", server.address)
        try form.fillIn("ada")
        try form.type("\r")
        try form.wait { $0.contains("••••••••••") && $0.contains("too slow") }
        #expect(server.requests.value.allSatisfy { $0.line.hasPrefix("GET") })
    }

    @Test(arguments: [
        "http://example.invalid", "http://127.0.0.1.example.invalid", "http://localhost@example.invalid",
        "ftp://localhost",
    ])
    func anAddressThatWouldExposeThePasswordIsRefused(address: String) throws {
        let run = try termform("--api", address)
        #expect(run.status == 2 && run.errors.contains("https://"))
    }

    @Test func aCheckByURLEncodesTheValueAndReadsTheStatus() throws {
        let server = try LoopbackServer { request in
            request.line.contains("no")
                ? .reply(409, #"{"message": "in use"}"#) : .reply(request.line.contains("ok") ? 204 : 302, "")
        }
        let scratch = try Scratch()
        let field = #"{"name": "v", "check": {"url": "\#(server.address)/x/{value}?q={value}"}}"#
        let errors = try ["ok/é &", "no", "else", ".."].map {
            try scratch.run(field, answers: #"{"v": "\#($0)"}"#).errors.dropFirst(19)
        }
        #expect(
            errors == [
                "", "in use\n", "could not be checked: the server answered with status 302\n",
                "cannot be put in a URL\n",
            ])
        #expect(server.requests.value.first?.line == "GET /x/ok%2F%C3%A9%20%26?q=ok%2F%C3%A9%20%26")
        #expect(
            try scratch.run(#"{"type": "password", "# + field.dropFirst()).errors.contains(
                "never put in a URL"))
        #expect(server.requests.value.count == 3)
    }
}

/// The signup in a replay, against servers that misbehave.
@MainActor struct ServerReplayTests {
    private func play(
        post: LoopbackServer.Response = .reply(201, ""),
        lookUp: LoopbackServer.Response = .reply(200, #"{"available": true}"#), _ steps: Step...
    ) async throws -> (screen: Screen, requests: [String]) {
        let server = try LoopbackServer { request in
            request.line == "GET /status"
                ? .reply(200, #"{"open": true}"#) : request.line.hasPrefix("POST") ? post : lookUp
        }
        let clock = FormClock()
        let replay = Replay(
            SignupForm(accounts: try RemoteAccounts(at: server.address, clock: clock), clock: clock).form)
        await replay.play(steps)
        return (replay.screen, server.requests.value.map(\.line).filter { $0 != "GET /status" })
    }

    private let everything: Step = "ada\tplum-Orb41\tplum-Orb41\t \t\r"

    @Test func aNameSeenAMomentAgoAsksNothingUntilA409() async throws {
        let there: [Step] = ["m", .wait(1), .press(.backspace), .wait(1)]
        let (screen, requests) = try await play(
            post: .reply(409, ""), "ada", .wait(1), there[0], there[1], there[2], there[3],
            .press(.control("u")), everything, .wait(1), there[0], there[1], there[2], there[3])
        #expect(
            requests == ["GET /usernames/ada", "GET /usernames/adam", "POST /accounts", "GET /usernames/ada"])
        #expect(screen.contains("••••••••••"))
    }

    @Test(arguments: [
        LoopbackServer.Response.reply(500, ""), .reply(200, "<html>"), .endless, .reply(302, ""),
        .raw("HTTP/1.1 200"),
    ])
    func anUncheckedNameIsNeverSubmitted(lookUp: LoopbackServer.Response) async throws {
        let (screen, requests) = try await play(lookUp: lookUp, everything, .wait(1))
        #expect(screen.contains("could not be checked") && screen.contains("┆ Sign up ┆"))
        #expect(!requests.contains("POST /accounts"))
    }

    @Test(arguments: [
        (LoopbackServer.Response.raw(""), "It is unknown whether"),
        (.reply(422, #"{"message": "No robots."}"#), "No robots."),
        (.reply(307, "", headers: "Location: /accounts\r\n"), "status 307"),
        (.reply(400, #"{"message": "bad plum-Orb41"}"#), "status 400"),
    ])
    func aPostIsSentOnceAndItsFateIsTold(post: LoopbackServer.Response, words: String) async throws {
        let (screen, requests) = try await play(post: post, everything, .wait(9))
        #expect(screen.contains(words) && !screen.contains("plum"))
        #expect(requests.count { $0 == "POST /accounts" } == 1)
    }

    @Test func aPasswordThatSharesLettersWithThePostsFateDoesNotHideIt() async throws {
        let (screen, _) = try await play(
            post: .reply(504, ""), "ada\tplum-Mountain41\tplum-Mountain41\t \t\r", .wait(9))
        #expect(screen.contains("It is unknown whether the account was created"))
    }
}
