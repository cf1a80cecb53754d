import FoundationEssentials
import Glibc
import Widgets

extension Rule where Value == String {
    /// The whole text must match a PCRE2 pattern, which gives up if it runs too long. An empty field skips it.
    ///
    /// - Throws: What is wrong with the pattern.
    public static func pattern(_ pattern: String) throws(Refusal) -> Rule {
        try Pattern(pattern).rule.unlessEmpty
    }

    /// An email address by HTML's rule, in any script. An empty field skips it.
    public static var email: Rule {
        switch Pattern.email {
        case .success(let pattern):
            pattern.rule.message("must be an email address").unlessEmpty.hint("email address")
        case .failure(let refusal): Rule(fault: { _ in "cannot be checked: \(refusal)" }).unlessEmpty
        }
    }

    /// An IPv4 or IPv6 address, followed by a `/prefix` exactly when `prefix` is true. An empty field skips it.
    public static func ipAddress(prefix: Bool = false) -> Rule {
        Rule(fault: { $0.faultAsIPAddress(needsPrefix: prefix) }).unlessEmpty
            .hint(prefix ? "IP address with a prefix" : "IP address")
    }

    /// An absolute URL. An empty field skips it.
    public static var url: Rule {
        Rule("must be a whole URL, as in https://example.org") { $0.isAbsoluteURL }.unlessEmpty.hint("URL")
    }
}

extension String {
    fileprivate func faultAsIPAddress(needsPrefix: Bool) -> String? {
        let parts = split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
        guard let bits = String(parts[0]).addressBits else { return "must be an IPv4 or IPv6 address" }
        guard needsPrefix else { return parts.count == 1 ? nil : "must be an address with no /prefix" }
        let hasPrefix = parts.count == 2 && (0...bits).contains { "\($0)" == parts[1] }
        return hasPrefix ? nil : "must end in a prefix from /0 to /\(bits)"
    }

    private var addressBits: Int? {
        var address = in6_addr()
        if utf8.contains(0) { return nil }
        if inet_pton(AF_INET, self, &address) == 1 { return 32 }
        return inet_pton(AF_INET6, self, &address) == 1 ? 128 : nil
    }

    fileprivate var isAbsoluteURL: Bool {
        // Foundation would escape these, which the value would still hold. A browser reads `\` as `/`.
        let hasStray = unicodeScalars.contains {
            $0 == "\\" || $0.properties.isWhitespace || $0.properties.generalCategory == .control
        }
        guard !hasStray, let parts = URLComponents(string: self), let scheme = parts.scheme?.lowercased(),
            !scheme.isEmpty
        else { return false }
        if let host = parts.encodedHost, !host.isEmpty { return host.isHost && parts.hasPortInRange }
        // Any word could be a scheme, and then `localhost:8080` would pass.
        let rest = dropFirst(scheme.count + ":".count)
        if ["mailto", "tel", "urn"].contains(scheme) { return !rest.isEmpty }
        return rest.hasPrefix("///") && !["http", "https"].contains(scheme)
    }

    /// Brackets hold an IPv6 address, and only letters beyond ASCII need an escape.
    private var isHost: Bool {
        guard first != "[" else {
            return String(dropFirst().dropLast().prefix { $0 != "%" }).addressBits == 128
        }
        return split(separator: "%", omittingEmptySubsequences: false).dropFirst().allSatisfy {
            UInt8($0.prefix(2), radix: 16) ?? 0 >= 0x80
        }
    }
}

extension URLComponents {
    /// `port` alone is `nil` for a number too long for an `Int`.
    fileprivate var hasPortInRange: Bool {
        guard let digits = rangeOfPort.flatMap({ string?[$0] }), !digits.isEmpty else { return true }
        return UInt16(digits) != nil
    }
}
