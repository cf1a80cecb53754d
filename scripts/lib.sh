# shellcheck shell=bash
# Shared by the scripts: goes to the project's root, and installs what is missing.
set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_packages=(libncurses-dev libsqlite3-dev libcrypt-dev libzxcvbn-dev libjson-c-dev libpcre2-dev libcurl4-openssl-dev)

# Installs those of the named Debian packages that are missing, saying so first.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Make sure that these, or their equivalents, are installed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

need_toolchain() {
    if ! command -v swift >/dev/null; then
        echo "Swift 6.3 or later is needed, and is not on the PATH: https://www.swift.org/install/linux/" >&2
        exit 2
    fi
    need_packages "${build_packages[@]}" "$@"
}

# Builds the program with the Swift runtime inside it, and prints its path.
build_program() {
    swift build --package-path "$root" -c release --static-swift-stdlib --product termform >&2 </dev/null
    echo "$root/.build/release/termform"
}
