/// Why the terminal cannot be used.
package enum TerminalError: Error {
    case noTerminal, unknownTerminal, terminalInUse
}
