extension Form {
    /// A short digest (FNV-1a) of the values, which owes nothing to a password but whether there is one.
    package var fingerprint: String {
        let values = tree.root.value { $0.isSecret ? .bool($0.isEmpty) : $0.data }
        return String(
            values.json.utf8.reduce(0x811c_9dc5 as UInt32) { ($0 ^ UInt32($1)) &* 0x0100_0193 }, radix: 16)
    }
}
