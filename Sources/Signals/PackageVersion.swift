/// The version of the libraries and of the program. It is here because every target that says it depends on Signals.
package let packageVersion = "0.2.0"
