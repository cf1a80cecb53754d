import CPCRE2
import Widgets

/// A PCRE2 pattern that must match a whole value, and that gives up rather than freeze the form.
@MainActor final class Pattern {
    /// HTML's idea of an address, widened to letters of any script.
    static let email = Result { () throws(Refusal) in
        try Pattern(#"[\pL\pM\pN.!#$%&'*+/=?^_`{|}~-]++@((?!-)[\pL\pM\pN-]{1,63}+(?<!-))(\.(?1))*+"#)
    }

    private let source: String
    private let matcher: PatternMatcher
    nonisolated(unsafe) private let code: OpaquePointer

    init(_ source: String) throws(Refusal) {
        guard let matcher = PatternMatcher.shared else { throw Refusal("libpcre2-8 is not installed") }
        var (error, offset): (Int32, Int) = (0, 0)
        let options = PCRE2_ANCHORED | PCRE2_ENDANCHORED | PCRE2_UTF | PCRE2_AUTO_CALLOUT
        guard let code = matcher.pcre.compile_8(source, source.utf8.count, options, &error, &offset, nil)
        else {
            var message = [UInt8](repeating: 0, count: 256)
            let length = max(matcher.pcre.get_error_message_8(error, &message, message.count), 0)
            let cause = String(decoding: message[..<Int(length)], as: UTF8.self)
            throw Refusal("bad pattern at offset \(offset): \(cause)")
        }
        (self.source, self.matcher, self.code) = (source, matcher, code)
    }

    deinit {
        matcher.pcre.code_free_8(code)
    }

    var rule: Rule<String> {
        Rule(fault: { [self] text in
            switch matcher.match(text, against: code) {
            case 0...: nil
            case PCRE2_ERROR_NOMATCH: "must match the expected pattern (\(source))"
            default: "the pattern takes too long on this value"
            }
        })
    }
}
