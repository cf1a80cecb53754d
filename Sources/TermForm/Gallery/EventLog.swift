import Widgets

/// The latest events, the newest at the bottom.
final class EventLog: View {
    struct Entry {
        let control: String
        let event: String
        let value: String
    }

    private var entries: [Entry] = []

    func append(_ entry: Entry) {
        entries = entries.suffix(99) + [entry]
    }

    override func draw(on canvas: inout Canvas) {
        let shown = entries.suffix(canvas.size.rows)
        for (row, entry) in shown.enumerated() {
            let isNewest = row == shown.count - 1
            canvas.write(entry.control, row: row, isNewest ? .title : .quiet)
            let end = canvas.write(".\(entry.event)", row: row, column: 7, isNewest ? .focus : .plain)
            canvas.write(entry.value, row: row, column: end + 1, isNewest ? .title : .plain)
        }
    }
}
