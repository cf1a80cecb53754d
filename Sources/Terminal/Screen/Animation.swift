/// Screens that follow one another, as an SVG picture that plays them in a loop.
///
/// Each shape is written once, with the times at which it is seen. The motion is CSS, which plays inside an
/// `<img>`. A viewer that does not animate, or whose user asks for less motion, shows the last screen.
package struct Animation {
    private typealias Times = [Range<Duration>]

    /// The number of screens, not counting one that repeats the one before it.
    package private(set) var frameCount = 0
    private var size = Size(rows: 0, columns: 0)
    private var duration = Duration.zero
    private var last: (screen: Screen, shapes: [String])?
    /// In order of first appearance, so that the same screens always give the same file.
    private var shapes: [String] = []
    private var times: [String: Times] = [:]

    package init() {}

    /// Adds a screen at the end. `length` must be above zero.
    package mutating func append(_ screen: Screen, lasting length: Duration, theme: Theme) {
        if screen != last?.screen {
            last = (screen, screen.svgShapes(theme: theme) + [screen.svgCursor].compactMap { $0 })
            size = Size(
                rows: max(size.rows, screen.size.rows), columns: max(size.columns, screen.size.columns))
            frameCount += 1
        }
        for shape in last?.shapes ?? [] {
            show(shape, during: duration..<duration + length)
        }
        duration += length
    }

    private mutating func show(_ shape: String, during span: Range<Duration>) {
        var start = span.lowerBound
        if let previous = times[shape]?.last {
            if previous.upperBound == start {
                start = previous.lowerBound
                times[shape]?.removeLast()
            }
        } else {
            shapes.append(shape)
        }
        times[shape, default: []].append(start..<span.upperBound)
    }

    /// The picture, as large as the largest screen.
    package var svg: String {
        var styles = [
            "g{animation:\(Self.rounded(duration / .seconds(1)))s step-end infinite}",
            "@media (prefers-reduced-motion:reduce){g{animation:none!important}}",
        ]
        var body: [String] = []
        for (number, (times, shapes)) in layers.enumerated() {
            guard times != [.zero..<duration] else {
                body += shapes
                continue
            }
            let opacity = times.last?.upperBound == duration ? 1 : 0
            styles.append("@keyframes k\(number){\(keyframes(for: times))}")
            body.append(
                #"<g opacity="\#(opacity)" style="animation-name:k\#(number)">\#(shapes.joined())</g>"#)
        }
        return Screen.svgDocument(size: size, elements: ["<style>"] + styles + ["</style>"] + body)
    }

    /// The shapes that come and go together.
    private var layers: [(times: Times, shapes: [String])] {
        var groups = Dictionary(grouping: shapes) { times[$0, default: []] }
        return shapes.compactMap { shape in
            let times = times[shape, default: []]
            return groups.removeValue(forKey: times).map { (times, $0) }
        }
    }

    private func keyframes(for times: Times) -> String {
        var changes = times.flatMap {
            [(time: $0.lowerBound, opacity: 1), (time: $0.upperBound, opacity: 0)]
        }
        if changes.first?.time != .zero { changes.insert((.zero, 0), at: 0) }
        return changes.map { "\(Self.rounded($0.time / duration * 100))%{opacity:\($0.opacity)}" }.joined()
    }

    private static func rounded(_ number: Double) -> Double { (number * 10_000).rounded() / 10_000 }
}
