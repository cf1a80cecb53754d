import CLinux
import Glibc

/// One column of the screen. It holds no reference, so rows are cheap to fill and to compare.
struct Cell: Equatable {
    private static let markBits: UInt64 = 21

    /// Up to three combining marks, the first in the lowest bits.
    private var marks: UInt64 = 0
    var base: Unicode.Scalar = " "
    /// 1 or 2, or 0 for the right half of a wide character.
    var width: UInt16 = 1
    var role = Role.plain
    /// With no byte left to chance, equal rows can be told by `memcmp`.
    private let filler: UInt8 = 0

    init(_ base: Unicode.Scalar = " ", width: UInt16 = 1, role: Role = .plain) {
        self.base = base
        self.width = width
        self.role = role
    }

    var scalars: [Unicode.Scalar] {
        wideString.prefix { $0 != 0 }.compactMap { Unicode.Scalar(UInt32($0)) }
    }

    /// The scalars as C takes them, ending at a zero.
    var wideString: [wchar_t] {
        let mark = { (slot: UInt64) in wchar_t(marks >> (slot * Self.markBits) & (1 << Self.markBits - 1)) }
        return [wchar_t(base.value), mark(0), mark(1), mark(2), 0]
    }

    func write(to text: inout String) {
        guard width > 0 else { return }
        if marks == 0 {
            text.unicodeScalars.append(base)
        } else {
            text.unicodeScalars.append(contentsOf: scalars)
        }
    }

    mutating func add(mark: Unicode.Scalar) {
        guard let slot = (0..<3).first(where: { marks >> ($0 * Self.markBits) == 0 }) else { return }
        marks |= UInt64(mark.value) << (slot * Self.markBits)
    }
}

/// How a scalar is shown. Whatever could command the terminal, or that terminals measure differently,
/// is dropped or replaced.
enum Appearance {
    case glyph(width: UInt16)
    case mark, dropped, replaced

    @inline(__always) init(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        // Most frames hold only these, and so need no locale to be loaded: ASCII, `·`, arrows and box drawing.
        case 0x20...0x7e, 0xb7, 0x2190...0x2193, 0x2500...0x257f: self = .glyph(width: 1)
        // Controls, line breaks and bidi controls.
        case 0..<0xa0, 0x061c, 0x200e, 0x200f, 0x2028...0x202e, 0x2066...0x2069: self = .replaced
        // Joiners, variation selectors, skin tones and tags.
        case 0x200c, 0x200d, 0xfe00...0xfe0f, 0x1f3fb...0x1f3ff, 0xe0000...0xe01ef: self = .dropped
        default:
            let width = UnicodeLocale.apply { wcwidth(wchar_t(scalar.value)) }
            self = width < 0 ? .replaced : width == 0 ? .mark : .glyph(width: UInt16(width))
        }
    }
}

extension StringProtocol {
    /// Calls `body` with each cell that the text fills, until it returns false.
    @inline(__always) func forEachCell(_ body: (Cell) -> Bool) {
        var current: Cell?
        for scalar in unicodeScalars {
            var next = Cell("\u{fffd}")
            switch Appearance(scalar) {
            case .glyph(let width): next = Cell(scalar, width: width)
            case .mark where current != nil:
                current?.add(mark: scalar)
                continue
            case .dropped where current != nil: continue
            default: break
            }
            if let current, !body(current) { return }
            current = next
        }
        if let current { _ = body(current) }
    }
}
