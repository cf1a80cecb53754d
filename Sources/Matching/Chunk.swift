#if arch(x86_64)
    import _Builtin_intrinsics.intel
#endif

/// 64 bytes in vector registers. Each question about them is answered with one bit a byte.
struct Chunk {
    typealias Vector = SIMD16<UInt8>
    static var size: Int { 64 }

    private let vectors: (Vector, Vector, Vector, Vector)

    @inline(__always)
    init(_ start: UnsafeRawPointer) {
        vectors = (
            start.loadUnaligned(as: Vector.self),
            start.loadUnaligned(fromByteOffset: 16, as: Vector.self),
            start.loadUnaligned(fromByteOffset: 32, as: Vector.self),
            start.loadUnaligned(fromByteOffset: 48, as: Vector.self)
        )
    }

    var nonASCIIPositions: UInt64 { positions { $0 } }

    @inline(__always)
    func positions(of byte: UInt8) -> UInt64 {
        let wanted = Self.spread(byte)
        return positions { unsafeBitCast($0 .== wanted, to: Vector.self) }
    }

    @inline(__always)
    func positions(of byte: CaselessByte) -> UInt64 {
        positions { unsafeBitCast(($0 | byte.caseBit) .== byte.lowercase, to: Vector.self) }
    }

    @inline(__always)
    static func prefetch(_ address: UnsafeRawPointer) {
        #if arch(x86_64)
            _m_prefetch(UnsafeMutableRawPointer(mutating: address))
        #endif
    }

    /// `Vector(repeating:)` is a loop over lanes, which the optimiser does not always remove.
    @inline(__always)
    static func spread(_ byte: UInt8) -> Vector {
        let half = UInt64(byte) &* 0x0101_0101_0101_0101
        return unsafeBitCast((half, half), to: Vector.self)
    }

    @inline(__always)
    private func positions(_ test: (Vector) -> Vector) -> UInt64 {
        let low = Self.highBits(of: test(vectors.0)) | Self.highBits(of: test(vectors.1)) << 16
        let high = Self.highBits(of: test(vectors.2)) | Self.highBits(of: test(vectors.3)) << 16
        return low | high << 32
    }

    @inline(__always)
    private static func highBits(of vector: Vector) -> UInt64 {
        #if arch(x86_64)
            let bits = _mm_movemask_epi8(unsafeBitCast(vector, to: __m128i.self))
            return UInt64(UInt32(truncatingIfNeeded: bits))
        #else
            // The multiplication gathers the high bits of eight bytes in the top byte.
            let halves = unsafeBitCast(vector & 0x80, to: SIMD2<UInt64>.self)
            let gathered = (halves &* 0x0002_0408_1020_4081) &>> 56
            return gathered.x | gathered.y << 8
        #endif
    }
}

/// A byte of a filter, spread over a vector, that equals an ASCII letter in either case.
struct CaselessByte: Equatable {
    let lowercase: Chunk.Vector
    let caseBit: Chunk.Vector

    init(_ byte: UInt8) {
        let isLetter = (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte | 0x20)
        caseBit = Chunk.spread(isLetter ? 0x20 : 0)
        lowercase = caseBit | Chunk.spread(byte)
    }

    func matches(_ byte: UInt8) -> Bool { byte | caseBit[0] == lowercase[0] }
}
