/// A way to show screens on the terminal.
@MainActor package protocol Display: AnyObject {
    /// The room that a screen may take.
    var size: Size { get }

    /// Starts to show screens, at first and after a stop.
    func open()
    /// Shows a screen, sending only what differs from the last.
    func show(_ screen: Screen, theme: Theme)
    /// Makes the next `show` draw everything.
    func forget()
    /// Shows what the process has printed meanwhile, if there is a place for it. Returns whether `show` is now due.
    func makeRoomForOutput() -> Bool
    /// Takes the screens away, and leaves some lines in their place if there is one.
    func leave(_ remains: Screen?)
    /// Call it once the terminal has been given back.
    func close()
}
