/// A colour for text.
public struct Color: Hashable, Sendable {
    /// The colour's place in xterm's palette of 256.
    public let palette: UInt8
    /// The colour, 0 to 7, for a terminal that has only eight.
    public let basic: UInt8
    private var exact: Int?

    /// Creates a colour.
    public init(palette: UInt8, basic: UInt8) {
        self.palette = palette
        self.basic = basic
    }

    /// Reads a colour's name, or `#rrggbb`, which becomes the nearest that a terminal has.
    public init?(_ name: String) {
        if let named = Self.names.first(where: { $0.name == name.lowercased() }) {
            self = named.color
            return
        }
        guard name.utf8.count == 7, name.hasPrefix("#"), name.dropFirst().allSatisfy(\.isHexDigit),
            let rgb = Int(name.dropFirst(), radix: 16)
        else { return nil }
        let distance = { (palette: UInt8) in
            let other = Color(palette: palette, basic: 0).rgb
            return [0, 8, 16].map { (rgb >> $0 & 0xff) - (other >> $0 & 0xff) }.reduce(0) { $0 + $1 * $1 }
        }
        // Black and white would vanish on one background or the other.
        let nearest = { (among: ClosedRange<UInt8>) in among.min { distance($0) < distance($1) } ?? 0 }
        self.init(palette: nearest(16...255), basic: nearest(1...6))
        exact = rgb
    }

    package static let names: [(name: String, color: Color)] = [
        ("violet", .violet), ("purple", .violet), ("blue", .blue), ("green", .green), ("red", .red),
        ("amber", .amber), ("orange", Color(palette: 166, basic: 3)),
        ("yellow", Color(palette: 136, basic: 3)),
        ("cyan", Color(palette: 30, basic: 6)), ("teal", Color(palette: 30, basic: 6)),
        ("magenta", Color(palette: 163, basic: 5)), ("pink", Color(palette: 168, basic: 5)),
    ]

    /// The colour as 0xRRGGBB. xterm's palette has sixteen basic colours, a cube of six levels, and greys.
    var rgb: Int {
        if let exact { return exact }
        let number = Int(palette)
        let levels =
            switch number {
            case ..<16: [1, 2, 4].map { number & $0 == 0 ? 0 : number < 8 ? 205 : 255 }
            case ..<232: [36, 6, 1].map { (number - 16) / $0 % 6 }.map { $0 == 0 ? 0 : 55 + 40 * $0 }
            default: Array(repeating: 8 + 10 * (number - 232), count: 3)
            }
        return levels.reduce(0) { $0 << 8 | $1 }
    }

    /// The number that a terminal with this many colours knows the colour by.
    func number(among count: Int) -> Int {
        // Where numbers are red, green and blue, the lowest few still name the basic colours.
        count >= 1 << 24 ? max(rgb, 256) : count >= 256 ? Int(palette) : Int(basic)
    }

    /// A violet that is readable on light and dark backgrounds.
    public static let violet = Color(palette: 99, basic: 5)
    /// A red that is readable on light and dark backgrounds.
    public static let red = Color(palette: 167, basic: 1)
    /// A green that is readable on light and dark backgrounds.
    public static let green = Color(palette: 29, basic: 2)
    /// An amber that is readable on light and dark backgrounds.
    public static let amber = Color(palette: 130, basic: 3)
    /// A blue that is readable on light and dark backgrounds.
    public static let blue = Color(palette: 32, basic: 6)
}
