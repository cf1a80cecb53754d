// Long lists are lists of strings, and a pass over one is many times slower unless it is specialised.
extension Choice {
    @_specialize(where Value == String)
    package static func list(of values: [Value]) -> [Choice] {
        values.map { Choice($0) }
    }

    @_specialize(where Value == String)
    static func labels(of choices: [Choice]) -> [String] {
        choices.map { $0.label }
    }

    @_specialize(where Value == String)
    static func width(of choices: [Choice]) -> Int {
        let label = choices.reduce(0) { max($0, $1.label.utf8.count) }
        let description = choices.reduce(0) { max($0, $1.description.utf8.count) }
        return description == 0 ? label : label + 2 + description
    }

    @_specialize(where Value == String)
    static func place(of value: Value, among choices: [Choice]) -> Int? {
        choices.firstIndex { $0.value == value }
    }

    /// The index of the first choice with each value.
    @_specialize(where Value == String)
    static func places(of choices: [Choice]) -> [Value: Int] {
        var places = [Value: Int](minimumCapacity: choices.count)
        for index in choices.indices.reversed() { places[choices[index].value] = index }
        return places
    }
}
