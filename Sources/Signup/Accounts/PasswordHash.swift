import CCrypt
import Glibc
import Widgets

enum PasswordHash {
    /// Debian has the first name, and some other systems only the second.
    private static let library = (open_crypt("libcrypt.so.1") ?? open_crypt("libcrypt.so.2"))?.pointee

    /// A yescrypt string at libcrypt's default cost, with a salt from the system.
    static func make(_ password: String) throws(Refusal) -> String {
        guard let library else { throw Refusal("libcrypt is not installed") }
        var setting = [CChar](repeating: 0, count: Int(CRYPT_GENSALT_OUTPUT_SIZE))
        var workspace = [UInt8](repeating: 0, count: MemoryLayout<crypt_data>.size)
        let hash = workspace.withUnsafeMutableBytes { workspace -> String? in
            guard library.crypt_gensalt_rn("$y$", 0, nil, 0, &setting, Int32(setting.count)) != nil else {
                return nil
            }
            return library.crypt_rn(password, setting, workspace.baseAddress, Int32(workspace.count)).map {
                String(cString: $0)
            }
        }
        guard let hash else { throw Refusal("the password could not be hashed (\(systemError))") }
        return hash
    }
}
