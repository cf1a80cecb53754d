import CPCRE2
import Widgets

/// A PCRE2 pattern that must match a whole value, and that gives up rather than freeze the form.
@MainActor final class Pattern {
    /// HTML's idea of an address, widened to letters of any script.
    static let email = try! Pattern(
        #"[\pL\pM\pN.!#$%&'*+/=?^_`{|}~-]++@((?!-)[\pL\pM\pN-]{1,63}+(?<!-))(\.(?1))*+"#)

    /// The match limit does not count scanning, so a callout adds up how far the match moves.
    private struct Journey {
        var position = 0
        var distance = 0
    }

    private static let journey = UnsafeMutablePointer<Journey>.allocate(capacity: 1)

    private static let matchData = pcre2_match_data_create_8(1, nil)
    private static let limits = {
        let context = pcre2_match_context_create_8(nil)
        pcre2_set_match_limit_8(context, 1_000_000)
        pcre2_set_heap_limit_8(context, 32 << 10)
        let watch:
            @convention(c) (UnsafeMutablePointer<pcre2_callout_block_8>?, UnsafeMutableRawPointer?) -> Int32 =
                { block, data in
                    guard let position = block?.pointee.current_position,
                        let journey = data?.assumingMemoryBound(to: Journey.self)
                    else { return 0 }
                    journey.pointee.distance +=
                        1 + abs(position - exchange(&journey.pointee.position, with: position))
                    return journey.pointee.distance > 10_000_000 ? PCRE2_ERROR_CALLOUT : 0
                }
        pcre2_set_callout_8(context, watch, journey)
        return context
    }()

    private let source: String
    nonisolated(unsafe) private let code: OpaquePointer

    init(_ source: String) throws(Refusal) {
        var (error, offset): (Int32, Int) = (0, 0)
        let options = PCRE2_ANCHORED | PCRE2_ENDANCHORED | PCRE2_UTF | PCRE2_AUTO_CALLOUT
        guard let code = pcre2_compile_8(source, source.utf8.count, options, &error, &offset, nil) else {
            var message = [UInt8](repeating: 0, count: 256)
            let length = max(pcre2_get_error_message_8(error, &message, message.count), 0)
            throw Refusal(
                "bad pattern at offset \(offset): \(String(decoding: message[..<Int(length)], as: UTF8.self))"
            )
        }
        (self.source, self.code) = (source, code)
    }

    deinit {
        pcre2_code_free_8(code)
    }

    var rule: Rule<String> {
        Rule(fault: { [self] text in
            Self.journey.initialize(to: Journey())
            return
                switch pcre2_match_8(
                    code, text, text.utf8.count, 0, PCRE2_NO_UTF_CHECK, Self.matchData, Self.limits)
            {
            case 0...: nil
            case PCRE2_ERROR_NOMATCH: "must match the expected pattern (\(source))"
            default: "the pattern takes too long on this value"
            }
        })
    }
}
