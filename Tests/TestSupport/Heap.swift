import CLinux

/// The bytes that malloc has handed out and not had back.
public var heapInUse: Int {
    let usage = mallinfo2()
    return usage.uordblks + usage.hblkhd
}
