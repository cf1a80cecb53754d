/// The end of a message about a misspelt word, such as `; did you mean 'minLength'?`, or nothing if no
/// candidate is close.
package func suggestion(for word: String, among candidates: some Sequence<String>) -> String {
    let wanted = Array(word.prefix(65).lowercased())
    guard wanted.count <= 64 else { return "" }
    var best: (candidate: String, distance: Int)?
    let tolerance = min(3, max(1, wanted.count / 3))
    for candidate in candidates where abs(candidate.count - wanted.count) <= tolerance {
        let distance = editDistance(wanted, Array(candidate.lowercased()))
        if distance < best?.distance ?? tolerance + 1 { best = (candidate, distance) }
    }
    return best.map { "; did you mean '\($0.candidate)'?" } ?? ""
}

/// How many insertions, deletions, changes and swaps of neighbours turn one word into the other.
private func editDistance(_ first: [Character], _ second: [Character]) -> Int {
    var (older, previous) = ([Int](), Array(0...second.count))
    for (i, letter) in first.enumerated() {
        var row = [i + 1]
        for (j, other) in second.enumerated() {
            var cost = min(previous[j] + (letter == other ? 0 : 1), previous[j + 1] + 1, row[j] + 1)
            if i > 0, j > 0, letter == second[j - 1], first[i - 1] == other {
                cost = min(cost, older[j - 1] + 1)
            }
            row.append(cost)
        }
        (older, previous) = (previous, row)
    }
    return previous[second.count]
}
