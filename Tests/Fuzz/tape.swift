import Widgets

/// Any text is read as a tape or refused with a place.
@_cdecl("LLVMFuzzerTestOneInput")
func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let text = String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
    do {
        _ = try Tape(text) { $0.count.isMultiple(of: 2) ? "secret" : nil }
    } catch {
        precondition(error.description.hasPrefix("tape:"))
    }
    return 0
}
