/// Keeps what a form shows while a tape plays, for the tape's `Output`. It sees only masked screens.
@MainActor struct Film {
    static let frameLimit = 10_000
    /// How long the last screen stays before the loop starts again.
    private static let finalPause = Duration.seconds(1)

    private let form: Form
    private var animation = Animation()
    /// The last screen before `Hide`, until `Show`.
    private var screenAtHiding: Screen?

    init(of form: Form) {
        self.form = form
    }

    var isTooLong: Bool { animation.frameCount > Self.frameLimit }

    /// Notes that the form will look as it does now for some time.
    mutating func expose(for span: TimeSpan) {
        guard span > .zero, screenAtHiding == nil else { return }
        animation.append(form.maskedScreen, lasting: .nanoseconds(span.magnitude), theme: form.theme)
    }

    mutating func setHidden(_ isHidden: Bool) {
        screenAtHiding = isHidden ? screenAtHiding ?? form.maskedScreen : nil
    }

    /// Adds the last screen, and gives the picture.
    consuming func finish() -> String {
        animation.append(screenAtHiding ?? form.maskedScreen, lasting: Self.finalPause, theme: form.theme)
        return animation.svg
    }
}
