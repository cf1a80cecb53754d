import TestSupport
import Testing

struct ServerWizardTests {
    private let scratch: Scratch
    private let command: [String]

    init() throws {
        scratch = try Scratch()
        command = ["env", "-C", scratch.path, "\(Scratch.projectRoot)/Examples/server-wizard/run"]
        for name in ["ada.pub", "bob.pub"] { try scratch.write(name, "") }
    }

    private func result(host: String, token: String) -> String {
        let users = ["ada", "bob"].map { #"{"name":"\#($0)","key":"\#(scratch["\($0).pub"])"}"# }
        return #"{"host":"\#(host)","address":"192.0.2.10/24","region":"Europe","city":"Lisbon","#
            + #""token":"\#(token)","users":[\#(users.joined(separator: ","))],"#
            + #""ready":"2027-03-04","notes":"Rack 4\nAsk Ada"}"# + "\n"
    }

    @Test func itIsFilledInThenEditedThenRunUnattended() throws {
        let (submit, clearLine) = ("\u{13}", "\u{15}")
        let first = try PseudoTerminal(command)
        try first.wait(for: "Host")
        try first.type("web\r192.0.2.10/24\reurope\rlisbon\r\r")
        try first.wait(for: "Enrolment token")
        try first.type("first\rada\rada.pub\r\rbob\rbob.pub\r\t\r")
        try first.wait(for: "Ready by")
        try first.type("4 Mar 2027\rRack 4\rAsk Ada" + submit)
        #expect(try first.waitForExit() == 0)
        #expect(first.output == result(host: "web", token: "first"))

        let second = try PseudoTerminal(command + ["--defaults", try scratch.write("saved", first.output)])
        try second.wait(for: "Lisbon")
        try second.type(clearLine + "db" + submit)
        #expect(try second.waitForExit() == 0)
        #expect(second.output == result(host: "db", token: "first"))

        let third = try Run(
            command + ["--answers", "-"], input: second.output, environment: ["ENROLMENT_TOKEN": "secret"])
        #expect(third.output == result(host: "db", token: "secret"))
        #expect(third.errors == "")
    }
}
