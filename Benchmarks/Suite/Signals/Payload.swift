/// A kind of value to send: small, reference-counted or large.
protocol Payload: Comparable, Sendable {
    init(_ number: Int)
    var number: Int { get }
}

extension Int: Payload {
    var number: Int { self }
}

/// Too long to be stored inline.
struct Text: Payload {
    let string: String

    init(_ number: Int) {
        string = "\(number): a string that lives on the heap"
    }

    var number: Int { string.utf8.count }

    static func < (lhs: Text, rhs: Text) -> Bool { lhs.string < rhs.string }
}

/// 288 bytes, with two references among them.
struct Large: Payload {
    let number: Int
    let text: Text
    let list: [Int]
    let padding = SIMD32<Int>.one

    init(_ number: Int) {
        self.number = number
        text = Text(number)
        list = [number]
    }

    static func < (lhs: Large, rhs: Large) -> Bool { lhs.number < rhs.number }
}
