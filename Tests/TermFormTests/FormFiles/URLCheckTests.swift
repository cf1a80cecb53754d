import TestSupport
import Testing

struct URLCheckTests {
    let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    func check(_ value: String, at url: String) throws -> Run {
        try scratch.run(#"{"name": "v", "check": {"url": "\#(url)"}}"#, answers: #"{"v": "\#(value)"}"#)
    }

    @Test(arguments: [
        ("/users?filter[email]={value}", "ada@x.org", "/users?filter%5Bemail%5D=ada%40x.org"),
        ("/é x/%2F/{value}", "%40", "/%C3%A9%20x/%2F/%2540"),
        ("/?a=5%{value}", "41", "/?a=5%2541"),
    ])
    func everythingIsEncodedOnce(template: String, value: String, target: String) throws {
        let server = try LoopbackServer { _ in .reply(200, "") }
        #expect(try check(value, at: server.address + template).status == 0)
        #expect(server.requests.value.map(\.line) == ["GET \(target)"])
    }

    @Test(arguments: [301, 401, 403, 405, 408, 429, 500])
    func aStatusThatIsNotAboutTheValueCouldNotBeChecked(status: Int) throws {
        let server = try LoopbackServer { _ in .reply(status, #"{"message": "not now"}"#) }
        let errors = try check("x", at: server.address + "/{value}").errors
        #expect(
            errors.hasSuffix("could not be checked: the server answered with status \(status): not now\n"))
    }

    @Test func aRefusalWithABlankMessageStillHasWords() throws {
        let server = try LoopbackServer { _ in .reply(409, #"{"message": " "}"#) }
        #expect(try check("x", at: server.address + "/{value}").errors.hasSuffix("v: is not accepted\n"))
    }

    @Test func aSuccessThatIsCutShortCouldNotBeChecked() throws {
        let server = try LoopbackServer { _ in .raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n1") }
        #expect(try check("x", at: server.address + "/{value}").errors.contains("could not be checked"))
    }

    @Test func twoThousandChecksAreAllMadeWithFewDescriptors() throws {
        let server = try LoopbackServer { _ in .reply(200, "") }
        let fields = (0..<2000).map {
            #"{"name": "f\#($0)", "default": \#($0), "check": {"url": "\#(server.address)/{value}"}}"#
        }
        let form = try scratch.write("form.json", #"{"fields": [\#(fields.joined(separator: ","))]}"#)
        let run = try Run(
            ["prlimit", "--nofile=128", Program.termform, "run", form, "--answers", "-"], input: "{}")
        #expect(run.status == 0)
        #expect(Set(server.requests.value.map(\.line)).count == 2000)
    }

    @Test func certificatesAreFoundAsCurlFindsThemAndAUserAgentIsSent() throws {
        let server = try startSecureServer()
        let url = "https://127.0.0.1:\(server.output.trimmingCharacters(in: .newlines))/{value}"
        let form = try scratch.write(
            "form.json", #"{"fields": [{"name": "v", "default": 1, "check": {"url": "\#(url)"}}]}"#)
        let errors = { (environment: [String: String]) in
            try termform("run", form, "--answers", "-", input: "{}", environment: environment).errors
        }
        let certificate = scratch["cert.pem"]
        #expect(try errors(["SSL_CERT_FILE": ""]).contains("its certificate is not trusted"))
        #expect(try errors(["SSL_CERT_DIR": scratch.path]) == "")
        #expect(try errors(["CURL_CA_BUNDLE": certificate, "SSL_CERT_FILE": scratch["missing"]]) == "")
        #expect(try errors(["CURL_CA_BUNDLE": "", "SSL_CERT_FILE": certificate]) == "")
        withExtendedLifetime(server) {}
    }

    /// Starts a server that answers 403 to a request without our `User-Agent`. It prints its port.
    private func startSecureServer() throws -> PseudoTerminal {
        try scratch.write(
            "server.py",
            """
            import http.server, ssl
            class Handler(http.server.BaseHTTPRequestHandler):
                def do_GET(self):
                    self.send_response(204 if self.headers["User-Agent"] == "TermForm/0.2.0" else 403)
                    self.end_headers()
            server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain("cert.pem", "key")
            server.socket = context.wrap_socket(server.socket, server_side=True)
            print(server.server_port, flush=True)
            server.serve_forever()
            """)
        let script = """
            openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
            -keyout key -out cert.pem && openssl rehash . && exec /usr/bin/python3 server.py
            """
        let server = try PseudoTerminal(["env", "-C", scratch.path, "sh", "-c", script])
        try server.wait { _ in server.output.hasSuffix("\n") }
        return server
    }

    @Test func theLargestFormOfURLChecksLoadsAndAStrayNameInItIsFound() throws {
        let fields = (0..<5000).map { index in
            #"{"name": "f\#(index)", "check": {"url": "http://example.invalid/{value}\#(index == 4999 ? "/{f7}" : "")"}}"#
        }
        let run = try Scratch().run(fields.joined(separator: ","))
        #expect(run.errors.contains("has {f7}; add 'f7' to 'uses'"))
    }
}
