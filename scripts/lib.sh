# shellcheck shell=bash
# Shared by the scripts: goes to the project's root, and installs what is missing.
set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# An unpacked Swift cannot start or link without these. g++ brings the C library's headers and libstdc++.a.
swift_packages=(g++ libxml2-dev)
build_packages=(libncurses-dev libsqlite3-dev libcrypt-dev libzxcvbn-dev libpcre2-dev libcurl4-openssl-dev)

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
    need_packages "${swift_packages[@]}" "${build_packages[@]}" "$@"
}

# Builds the program with the Swift runtime inside it, and prints its path.
build_program() {
    # The runtime's own libstdc++ goes inside too, which shortens every start. The linker finds it first here.
    local static=$root/.build/static
    mkdir -p "$static"
    ln -sf "$(clang -print-file-name=libstdc++.a)" "$static/"
    local flags=(
        # GNU ld would warn of a function in Foundation that is never called.
        -Xswiftc -use-ld=lld -Xswiftc "-L$static" -Xswiftc -Xclang-linker -Xswiftc -static-libgcc
        -Xlinker --icf=safe -Xlinker --no-export-dynamic -Xlinker -zpack-relative-relocs --disable-local-rpath
        # Making a generic type from its name searches every conformance in the program, a hundred times a start.
        -Xswiftc -Xfrontend -Xswiftc -disable-concrete-type-metadata-mangled-name-accessors
        # See scripts/startup-order. A name that has gone does no harm.
        -Xlinker "--symbol-ordering-file=$root/packaging/startup.order" -Xlinker --no-warn-symbol-ordering
    )
    swift build --package-path "$root" -c release --static-swift-stdlib --product termform "${flags[@]}" >&2 </dev/null
    echo "$root/.build/release/termform"
}

# Puts the program, its manual and its completions under a prefix.
install_into() {
    local prefix=$1 program
    need_toolchain binutils
    program=$(build_program)
    install -D "$program" "$prefix/bin/termform"
    strip --remove-section=.comment "$prefix/bin/termform"
    "$program" manual | install -D -m 644 /dev/stdin "$prefix/share/man/man1/termform.1"
    "$program" completions bash | install -D -m 644 /dev/stdin "$prefix/share/bash-completion/completions/termform"
    "$program" completions zsh | install -D -m 644 /dev/stdin "$prefix/share/zsh/site-functions/_termform"
    "$program" completions fish | install -D -m 644 /dev/stdin "$prefix/share/fish/vendor_completions.d/termform.fish"
    install -D -m 644 -t "$prefix/share/doc/termform" "$root"/{packaging/copyright,CHANGELOG.md} "$root"/docs/*.{md,json}
}

# Sets $python to an interpreter that has the linters and the benchmark's peers.
need_python() {
    local requirements=$root/Benchmarks/Terminal/requirements.txt venv=$root/.build/venv
    python=$venv/bin/python
    export PYTHONDONTWRITEBYTECODE=1
    cmp -s "$requirements" "$venv/requirements.txt" && return
    need_packages python3-venv
    echo "Installing Python packages into $venv" >&2
    python3 -m venv "$venv"
    "$python" -m pip install --quiet --disable-pip-version-check --requirement "$requirements" >&2
    cp "$requirements" "$venv/"
}
