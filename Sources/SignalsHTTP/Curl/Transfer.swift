import CCurl
import Glibc
import Synchronization

/// One request as a libcurl easy handle. After `init`, only the loop's queue touches the handle.
final class Transfer: @unchecked Sendable {
    let handle: UnsafeMutableRawPointer?
    let isOver = Atomic(false)
    private let curl: Curl
    private let limit: Int
    private let completion: (Result<HTTPResponse, HTTPError>) -> Void
    private var headers: UnsafeMutablePointer<curl_slist>?
    private var body = Data()

    init(_ request: HTTPRequest, curl: Curl, completion: @escaping (Result<HTTPResponse, HTTPError>) -> Void)
    {
        (self.curl, self.completion, limit) = (curl, completion, request.replyLimit)
        handle = curl.easy_init()
        set(CURLOPT_URL, request.url.absoluteString)
        set(CURLOPT_PATH_AS_IS, 1)
        set(CURLOPT_PROTOCOLS, Int(CURLPROTO_HTTP | CURLPROTO_HTTPS))
        set(CURLOPT_TIMEOUT_MS, max(request.timeout.magnitude / 1_000_000, 1))
        set(CURLOPT_NOSIGNAL, 1)
        set(CURLOPT_BUFFERSIZE, 100_000)
        // Otherwise a cancel waits for a slow name look-up, and every other transfer with it.
        set(curl_option_quick_exit, 1)
        if request.url.isLoopback { set(CURLOPT_PROXY, "") }
        set(CURLOPT_USERAGENT, "TermForm/\(packageVersion)")
        setCertificates()
        setHeaders(request.headers)
        if let body = request.body { post(body) }
        curl_set_pointer(curl, handle, CURLOPT_WRITEDATA, Unmanaged.passUnretained(self).toOpaque())
        curl_set_writer(curl, handle) { bytes, _, count, context in
            guard let bytes, let context else { return 0 }
            return Unmanaged<Transfer>.fromOpaque(context).takeUnretainedValue().append(bytes, count: count)
        }
    }

    deinit {
        curl.easy_cleanup(handle)
        curl.slist_free_all(headers)
    }

    func finish(with code: CURLcode) {
        isOver.store(true, ordering: .relaxed)
        let status = curl_get_number(curl, handle, CURLINFO_RESPONSE_CODE)
        completion(
            code == CURLE_OK ? .success(HTTPResponse(status: status, body: body)) : .failure(error(for: code))
        )
    }

    private func error(for code: CURLcode) -> HTTPError {
        let reason = curl.easy_strerror(code).map { String(cString: $0) } ?? "error \(code.rawValue)"
        switch code {
        case CURLE_WRITE_ERROR: return .tooLarge(limit: limit)
        case CURLE_OPERATION_TIMEDOUT: return .timedOut
        case CURLE_COULDNT_CONNECT: return .noConnection("no connection")
        case CURLE_PEER_FAILED_VERIFICATION: return .noConnection("its certificate is not trusted")
        case CURLE_FAILED_INIT, CURLE_URL_MALFORMAT, CURLE_COULDNT_RESOLVE_PROXY, CURLE_COULDNT_RESOLVE_HOST,
            CURLE_SSL_CONNECT_ERROR, CURLE_SSL_CACERT_BADFILE:
            return .noConnection(reason)
        // Only the code can show that nothing was sent: libcurl's counts are unreliable after a failure.
        default: return .interrupted(reason)
        }
    }

    /// Reads the variables that the `curl` command does, in its order. An empty one is unset.
    private func setCertificates() {
        let path = { (name: String) in getenv(name).flatMap { $0.pointee == 0 ? nil : String(cString: $0) } }
        if let bundle = path("CURL_CA_BUNDLE") { return set(CURLOPT_CAINFO, bundle) }
        if let folder = path("SSL_CERT_DIR") { set(CURLOPT_CAPATH, folder) }
        if let file = path("SSL_CERT_FILE") { set(CURLOPT_CAINFO, file) }
    }

    private func post(_ body: Data) {
        set(CURLOPT_POSTFIELDSIZE, body.count)
        curl_set_pointer(curl, handle, CURLOPT_COPYPOSTFIELDS, Array(body) + [0])
        // libcurl repeats a request when a reused connection turns out to be dead.
        set(CURLOPT_FRESH_CONNECT, 1)
        // Otherwise each POST would push another connection out of the pool.
        set(CURLOPT_FORBID_REUSE, 1)
    }

    private func setHeaders(_ fields: [String: String]) {
        for (name, value) in fields {
            // A line break would start another header.
            let line = "\(name): \(value)".split(whereSeparator: \.isNewline).joined(separator: " ")
            headers = line.withCString { curl.slist_append(headers, $0) }
        }
        curl_set_pointer(curl, handle, CURLOPT_HTTPHEADER, headers)
    }

    /// Returning less than `count` makes libcurl stop.
    private func append(_ bytes: UnsafeRawPointer, count: Int) -> Int {
        guard body.count + count <= limit else { return 0 }
        if body.isEmpty {
            let announced = curl_get_number(curl, handle, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T)
            body.reserveCapacity(max(min(announced, limit), 0))
        }
        body.append(bytes.assumingMemoryBound(to: UInt8.self), count: count)
        return count
    }

    private func set(_ option: CURLoption, _ number: Int) {
        curl_set_number(curl, handle, option, number)
    }

    private func set(_ option: CURLoption, _ text: String) {
        curl_set_pointer(curl, handle, option, text)
    }
}
