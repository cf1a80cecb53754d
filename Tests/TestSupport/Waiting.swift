import Foundation

/// Something that was waited for did not happen.
public struct TimedOut: Error, CustomStringConvertible {
    /// What was there instead.
    public let description: String
}

/// Waits for something that another process or thread does, for at most half a minute.
public func waitUntil(_ failure: @autoclosure () -> String = "timed out", _ isMet: () throws -> Bool) throws {
    let deadline = Date() + 30
    while try !isMet() {
        guard Date() < deadline else { throw TimedOut(description: failure()) }
        poll(nil, 0, 2)
    }
}
