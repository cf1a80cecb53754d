import SignalsHTTP
import Widgets

/// A command or a URL that a form file names, as a check or as a source, and the fields that it uses.
@MainActor struct Request {
    enum Target {
        case command(Launch)
        case url(URLTemplate)
    }

    enum Purpose {
        case check, options, `default`

        fileprivate var ownKeys: [String] {
            switch self {
            case .check: ["debounce"]
            case .options: ["columns"]
            case .default: []
            }
        }
    }

    let target: Target
    let used: [Field]
    let timeout: TimeSpan
    /// Whether a command's line is a value, a label and a description.
    let hasColumns: Bool
    /// Programs quote their input when they complain of it, so with a secret their errors are dropped.
    let showsErrors: Bool

    /// Reads the keys that checks and sources share.
    init(
        _ place: FileValue, for purpose: Purpose, of field: Field, in form: FormPlace,
        scope: some FieldFinder
    ) throws(FileFault) {
        try place.allow(["command", "url", "uses", "in", "timeout"] + purpose.ownKeys)
        hasColumns = try place["columns"]?.flag() ?? false
        timeout = .milliseconds(try place["timeout"]?.count() ?? 10_000)
        guard timeout > 0 else { throw place.fault("'timeout' must be above zero") }
        used = try (place["uses"]?.items() ?? []).map { name throws(FileFault) in
            try scope.fields(named: name.text(), mentionedAt: name)
        }
        .flatMap { $0 }
        showsErrors = !field.isSecret && !used.contains { $0.isSecret }
        switch (place["command"], place["url"]) {
        case (let command?, nil):
            let arguments = try command.texts()
            guard arguments.first?.isEmpty == false else {
                throw command.fault("must start with a program's name")
            }
            let folder = try place["in"]?.text() ?? (purpose == .check ? "form" : "caller")
            guard folder == "form" || folder == "caller" else {
                throw place.fault(#"'in' must be "form" or "caller""#)
            }
            target = .command(form.launch(arguments, besideForm: folder == "form"))
        case (nil, let url?):
            guard place["in"] == nil else { throw place.fault("'in' is for a command") }
            guard !hasColumns else { throw place.fault("'columns' is for a command") }
            guard !(used + (purpose == .check ? [field] : [])).contains(where: { $0.isSecret }) else {
                throw url.fault("a password is never put in a URL; use a command")
            }
            let (text, names) = (try url.text(), used.compactMap { $0.node.name })
            guard purpose != .check || !names.contains("value") else {
                throw url.fault("{value} is this field's own; rename the field 'value' that it uses")
            }
            let slots = names + (purpose == .check ? ["value"] : [])
            let template = try url.explaining { () throws(Refusal) in try URLTemplate(text, slots: slots) }
            guard purpose != .check || template.sends("value") else {
                throw url.fault(URLTemplate.misplaced("value").description)
            }
            if let stray = URLTemplate.namesInBraces(in: text).first(where: {
                !slots.contains($0) && scope.reaches($0)
            }) {
                throw url.fault("has {\(stray)}; add '\(stray)' to 'uses'")
            }
            target = .url(template)
        default: throw place.fault("give either 'command' or 'url'")
        }
    }

    /// The values of the fields that are used, by name. A hidden one is empty.
    var values: [String: String] {
        let pairs = used.map { ($0.node.name ?? "", $0.isShown ? $0.node.data?.plainText ?? "" : "") }
        return Dictionary(pairs) { first, second in first.isEmpty ? second : first }
    }

    /// Runs the command with the present values, and has `read` make something of its end, off the main actor.
    func run<Output: Sendable>(
        _ launch: Launch, input: [UInt8], outputLimit: Int,
        read: @escaping @Sendable (Result<Subprocess.Exit, Refusal>) -> Result<Output, Refusal>
    ) -> Producer<Output, Refusal> {
        var launch = launch
        for (name, value) in values { launch.variables["FORM_\(name)"] = value }
        return Producer { @Sendable [launch, timeout] emitter in
            let process = Subprocess(launch, timeout: timeout, outputLimit: outputLimit)
            DispatchQueue(label: "command").async {
                emitter.finish(with: read(Result { () throws(Refusal) in try process.run(input: input) }))
            }
            return AnyCancellable(process.stop)
        }
    }

    /// Sends a GET, and has `read` make something of its reply, off the main actor.
    func get<Output>(_ url: URL, read: @escaping @Sendable (HTTPResponse) -> Result<Output, Refusal>)
        -> AnyPublisher<Output, Refusal>
    {
        HTTPPublisher(HTTPRequest(url, timeout: timeout))
            .mapError { @Sendable in Refusal($0.description) }
            .flatMap { @Sendable in read($0).publisher }
            .eraseToAnyPublisher()
    }
}

extension Capture.Contents {
    var firstLine: String? {
        text.split(whereSeparator: \.isNewline).lazy.map { String($0).trimmingSpaces }.first { !$0.isEmpty }
    }
}

extension HTTPResponse {
    /// The status as a failure, with the server's own words.
    var refusal: Refusal {
        Refusal(HTTPError.badStatus(self).description + (message.map { ": \($0)" } ?? ""))
    }
}
