extension Comparable {
    /// If the bounds cross, the lower one wins.
    @inlinable package func clamped(from lower: Self, to upper: Self) -> Self { max(lower, min(self, upper)) }
}
