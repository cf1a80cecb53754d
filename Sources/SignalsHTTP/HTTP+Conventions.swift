extension URL {
    /// An `http` or `https` address with a host.
    package init?(web address: String) {
        guard let url = URL(string: address.encodedAfterHost), url.isWeb else { return nil }
        self = url
    }

    var isWeb: Bool { ["http", "https"].contains(scheme?.lowercased()) && host()?.isEmpty == false }
}

extension HTTPResponse {
    /// The `"message"` of a JSON body, unless it is blank.
    package var message: String? {
        struct Body: Decodable {
            let message: String
        }
        guard let message = try? JSONDecoder().decode(Body.self, from: body).message else { return nil }
        return message.allSatisfy(\.isWhitespace) ? nil : message
    }
}
