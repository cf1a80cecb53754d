import Widgets

/// Any bytes decode to the same input whether they come whole or one at a time, and a form survives it.
@_cdecl("LLVMFuzzerTestOneInput")
func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let bytes = UnsafeBufferPointer(start: start, count: count)
    var (whole, split) = (KeyDecoder(), KeyDecoder())
    let inputs = whole.decode(bytes) + whole.timeOut()
    precondition(inputs == bytes.flatMap { split.decode([$0]) } + split.timeOut())
    MainActor.assumeIsolated {
        let views = [
            TextField("Text"), TextField("Secret", isSecure: true), NumberField<Int>("Number"),
            Slider("Slider", in: 0...9), MultiSelect("List", options: ["a", "é"]),
        ]
        let replay = Replay(Form("Fuzz", views), size: Size(rows: 8, columns: 30))
        for input in inputs {
            replay.play(.input(input))
            if input == .key(.left) { _ = replay.screen }
        }
        _ = replay.screen
    }
    return 0
}
