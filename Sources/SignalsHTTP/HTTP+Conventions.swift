extension URL {
    /// An `http` or `https` address with a host.
    package init?(web address: String) {
        guard let url = URL(string: address), ["http", "https"].contains(url.scheme?.lowercased()),
            url.host()?.isEmpty == false
        else { return nil }
        self = url
    }
}

extension HTTPResponse {
    /// The `"message"` of a JSON body.
    package var message: String? {
        struct Body: Decodable {
            let message: String
        }
        return (try? JSONDecoder().decode(Body.self, from: body))?.message
    }
}
