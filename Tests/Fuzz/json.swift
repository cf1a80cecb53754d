import FormFiles

/// Any text is refused with a place, or read as a value that survives being written and read again.
@_cdecl("LLVMFuzzerTestOneInput")
func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let text = String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
    do {
        let value = try FormValue(json: text)
        precondition((try? FormValue(json: value.json)) == value)
    } catch {
        precondition(error.description.hasPrefix("JSON:"))
    }
    return 0
}
