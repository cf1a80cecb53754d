import Glibc

/// Prints Markdown tables, and remembers whether a target was missed.
@MainActor enum Report {
    private(set) static var misses = 0

    static func table(_ columns: String...) {
        print(
            "\n| \(columns.joined(separator: " | ")) |\n|" + String(repeating: "---|", count: columns.count))
    }

    static func row(_ cells: String...) {
        print("| \(cells.joined(separator: " | ")) |")
    }

    static func verdict(_ target: String, isMet: Bool) -> String {
        if !isMet { misses += 1 }
        return "\(target): \(isMet ? "met" : "MISSED")"
    }
}

extension Double {
    /// About three significant digits.
    var short: String {
        let scale = self >= 100 ? 1.0 : self >= 10 ? 10 : self >= 1 ? 100 : 1000
        return scale == 1 ? "\(Int(rounded()))" : "\((self * scale).rounded() / scale)"
    }
}
