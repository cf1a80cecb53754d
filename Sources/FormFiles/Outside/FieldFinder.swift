import Widgets

/// The fields that a request can use, by name.
@MainActor protocol FieldFinder {
    func reaches(_ name: String) -> Bool
    /// The nearest fields of a name. There are several if they are never shown together.
    func fields(named name: String, mentionedAt place: FileValue) throws(FileFault) -> [Field]
}
