import Glibc

/// The folder that a form file is in.
struct FormPlace {
    private let folder: String

    /// A form from a pipe has only the caller's folder.
    init(ofFile path: String) {
        var status = stat()
        let isFile =
            path != "-" && stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
            && !["/dev/fd/", "/dev/stdin", "/proc/"].contains(where: path.hasPrefix)
        folder = isFile ? path.lastIndex(of: "/").map { String(path[...$0]) } ?? "./" : "./"
    }

    /// `./program` is beside the form, in whichever folder it runs.
    func launch(_ arguments: [String], besideForm: Bool) -> Launch {
        guard !besideForm else { return Launch(arguments: arguments, folder: folder) }
        let isBeside = arguments[0].hasPrefix("./") || arguments[0].hasPrefix("../")
        return Launch(
            arguments: [isBeside ? folder + arguments[0] : arguments[0]] + arguments.dropFirst(), folder: ".")
    }
}
