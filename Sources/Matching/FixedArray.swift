/// Plain values at a fixed address. A loop that borrows them counts no references, which threads would
/// contend for.
final class FixedArray<Element: BitwiseCopyable>: @unchecked Sendable {
    let elements: UnsafeBufferPointer<Element>

    init(_ values: [Element]) {
        let memory = UnsafeMutableBufferPointer<Element>.allocate(capacity: values.count)
        _ = memory.initialize(fromContentsOf: values)
        elements = UnsafeBufferPointer(memory)
    }

    deinit { elements.deallocate() }
}
