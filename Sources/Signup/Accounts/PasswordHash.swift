import CCrypt
import Glibc
import Widgets

enum PasswordHash {
    /// A yescrypt string at libcrypt's default cost, with a salt from the system.
    static func make(_ password: String) throws(Refusal) -> String {
        var setting = [CChar](repeating: 0, count: Int(CRYPT_GENSALT_OUTPUT_SIZE))
        var workspace = [UInt8](repeating: 0, count: MemoryLayout<crypt_data>.size)
        let hash = workspace.withUnsafeMutableBytes { workspace -> String? in
            guard crypt_gensalt_rn("$y$", 0, nil, 0, &setting, Int32(setting.count)) != nil else {
                return nil
            }
            return crypt_rn(password, setting, workspace.baseAddress, Int32(workspace.count)).map {
                String(cString: $0)
            }
        }
        guard let hash else { throw Refusal("the password could not be hashed (\(systemError))") }
        return hash
    }
}
