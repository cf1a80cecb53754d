import Synchronization

/// Tells one subscriber or subscription from another.
public struct CombineIdentifier: Hashable, Sendable, CustomStringConvertible {
    // Fresh identifiers are odd, so none equals an object's address.
    private static let next = Atomic<UInt>(1)
    @usableFromInline let value: UInt

    /// Creates a unique identifier.
    public init() {
        value = Self.next.wrappingAdd(2, ordering: .relaxed).oldValue
    }

    /// Creates the identifier of an object.
    @inlinable public init(_ object: AnyObject) {
        value = UInt(bitPattern: ObjectIdentifier(object))
    }

    /// The identifier in hexadecimal.
    public var description: String { "0x" + String(value, radix: 16) }
}

/// Something with a `CombineIdentifier`. A class gets one for free.
public protocol CustomCombineIdentifierConvertible {
    /// The identifier.
    var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
    /// The identifier of this object.
    @inlinable public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}
