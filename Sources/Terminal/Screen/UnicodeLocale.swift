import Glibc

/// `wcwidth` and ncurses know nothing beyond ASCII unless the locale is UTF-8.
enum UnicodeLocale {
    nonisolated(unsafe) private static let locale = newlocale(1 << LC_CTYPE, "C.UTF-8", nil)

    /// Changes only this thread's locale, and only meanwhile.
    @discardableResult
    static func apply<Result>(to body: () -> Result) -> Result {
        let previous = uselocale(locale)
        defer { uselocale(previous) }
        return body()
    }
}
