# shellcheck shell=bash
# What the scripts share. Source it, then call `require_packages` and `build`.
#
#   QS_BUILD_DIR     where to build, instead of build/ in the clone
#   QS_NO_INSTALL=1  leave the system's packages alone, as when Gecode is built from source

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${QS_BUILD_DIR:-$root/build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# What configuring the whole project needs, whichever targets are then built.
build_packages=(g++ cmake ninja-build libgecode-dev libcli11-dev libfmt-dev nlohmann-json3-dev
    rapidjson-dev libmd4c-dev libmd4c-html0-dev libcairo2-dev pkgconf libpng-dev libboost-test-dev)

say() { printf '%s\n' "$*" >&2; }

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    say "$output"
    return 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif ! command -v sudo >/dev/null; then
        return 1
    elif [[ -t 0 ]]; then
        sudo "$@"
    else
        sudo --non-interactive "$@"
    fi
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    # One unreachable source fails the update, though the others may have all that we need.
    as_root "${apt[@]}" update >&2 || true
    as_root "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

# require_packages [PACKAGE...] installs whichever of these and of the build's packages are missing.
# Where it cannot, it names them and exits.
require_packages() {
    [[ -z ${QS_NO_INSTALL:-} ]] || return 0
    local wanted=("${build_packages[@]}" "$@") missing=() package
    if ! command -v dpkg-query >/dev/null; then
        say "This is not Debian, so nothing is installed. Needed, by Debian's names: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing ${missing[*]}"
    install_packages "${missing[@]}" && return
    say "Could not install the missing packages. As root, run"
    say "    apt-get update && apt-get install ${missing[*]}"
    say "If you have them from elsewhere, set QS_NO_INSTALL=1."
    exit 1
}

# build [-DOPTION=VALUE...] [TARGET...] configures $build_dir and builds the targets, or everything.
# Progress goes to standard error, which leaves standard output to the program that is then run.
build() {
    local options=(-S "$root" -B "$build_dir") targets=() argument
    for argument; do
        if [[ $argument == -* ]]; then options+=("$argument"); else targets+=("$argument"); fi
    done
    if [[ ! -e $build_dir/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        options+=(-G Ninja)
    fi
    say "Building ${targets[*]:-everything} in $build_dir"
    quietly cmake "${options[@]}" || exit 1

    local command=(cmake --build "$build_dir" --parallel "$jobs" --target "${targets[@]:-all}")
    if [[ -t 2 ]]; then "${command[@]}" >&2; else quietly "${command[@]}"; fi || exit 1
}
