#!/usr/bin/env bash
# routes.sh ROUTE: an outside project gets qs by that route, then builds and runs the examples.
# CMakeLists.txt sets the environment. Most routes reuse what is built; the others compile the
# libraries again as cheaply as they can.
set -euxo pipefail
unset DESTDIR MZN_SOLVER_PATH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cheaply=(-DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
no_gecode=-DCMAKE_DISABLE_FIND_PACKAGE_QsGecode=ON
prefix="$work/moved prefix"

fail() { echo "FAILED: $*"; exit 1; }
skip() { echo "SKIPPED: $*"; exit 77; }
need() { for tool; do command -v "$tool" || skip "$tool is not installed"; done; }
contains() { grep -qE -- "$1" <<<"$2" || fail "no '$1' in: $2"; }
lacks() { ! grep -E -- "$1" <<<"$2" || fail "unwanted '$1'"; }

# Naming the component keeps the build's install_manifest.txt, which may record a real installation.
install_and_move() {
    cmake --install "$1" --prefix "$work/first" --component Unspecified
    mv "$work/first" "$prefix"
    if grep -rIlF -e "$work/first" -e "$SOURCE_DIR/plugin" -e "$1/" "$prefix"; then
        fail "an installed file names a folder that users do not have"
    fi
}

build_libraries() {
    cmake -S "$SOURCE_DIR" -B libraries "${cheaply[@]}" -DQS_BUILD_PROGRAMS=OFF \
        -DCMAKE_INSTALL_LIBDIR="$LIBDIR" "$@"
    cmake --build libraries
    install_and_move "$work/libraries"
    rm -r libraries
}

configure_consumer() {
    rm -rf consumer
    cmake -S "$SOURCE_DIR/tests/packaging/consumer" -B consumer -DCMAKE_PREFIX_PATH="$prefix" "$@"
}

run_example() {
    cmake --build consumer --target "$1" >&2
    "consumer/$1"
}

check_drop_in() {
    contains 'by local search' "$("$1")"
    lacks 'libgecodegist|libQt' "$(ldd "$1")"
}

check_consumer() {
    configure_consumer "$@"
    cmake --build consumer --target drop_in
    check_drop_in consumer/drop_in
}

check_programs() {
    contains "$VERSION" "$("$prefix/bin/qs" --version)"
    "$prefix/bin/qs" solve 100 | "$prefix/bin/qs" verify -
    compgen -G "$prefix/share/man/man1/qs.1*" || fail "no manual page"
    command -v minizinc || return 0
    contains 'localSearch=true' "$(MZN_SOLVER_PATH=$prefix/share/minizinc/solvers minizinc \
        --solver qs -s "$SOURCE_DIR/models/minizinc/queens_alldifferent.mzn" -D n=200)"
}

route_installed() {
    install_and_move "$BUILD_DIR"
    check_programs
    check_consumer
    contains 'solutions: +1' "$(run_example script)"
    contains "version: $VERSION" "$(cat "$prefix/share/doc/gecode-qs/CITATION.cff")"

    configure_consumer "$no_gecode"
    run_example core_alone
    lacks libgecode "$(ldd consumer/core_alone)"
    contains 'it needs Gecode' "$(! configure_consumer "$no_gecode" -DQS_COMPONENTS=gecode 2>&1)"
}

route_shared() {
    build_libraries -DBUILD_SHARED_LIBS=ON
    check_consumer
    contains "$prefix/.*libqs_gecode.so" "$(ldd consumer/drop_in)"
}

route_pkg_config() {
    need pkg-config
    prefix=$work/moved  # A shell would split pkg-config's output at the space.
    install_and_move "$BUILD_DIR"
    export PKG_CONFIG_PATH=$prefix/$LIBDIR/pkgconfig
    export LD_LIBRARY_PATH=$prefix/$LIBDIR:$GECODE_LIBRARY_DIR
    contains "^$VERSION\$" "$(pkg-config --modversion qs-gecode)"
    compile() { "$CXX" -std=c++17 "$SOURCE_DIR/$2" -o "$1" $(pkg-config --cflags --libs "$1"); }

    compile qs-core examples/core_alone.cpp
    ./qs-core
    compile qs-gecode examples/drop_in.cpp
    check_drop_in ./qs-gecode
    compile qs-driver tests/packaging/consumer/script.cpp
    contains 'solutions: +1' "$(./qs-driver)"
}

route_fetch_content() {
    need git
    # A repository of our own sees uncommitted changes, and works from a source archive too.
    git init --quiet --initial-branch=main origin
    cp -r "$SOURCE_DIR"/{CMakeLists.txt,cmake,plugin,models,examples,comparisons,tests} origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit --quiet --message=qs

    # Asking for a disabled package as REQUIRED is an error.
    check_consumer -DQS_URL="file://$work/origin" "${cheaply[@]}" \
        -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,fmt,nlohmann_json,Boost,PkgConfig,PNG,benchmark}=ON
    lacks 'test-|fzn-qs|qs-bench|qs-compare|queens|api-reference' \
        "$(cmake --build consumer --target help)"
    cmake --install consumer --prefix "$work/theirs"
    [[ ! -e $work/theirs ]] || fail "qs installs itself with the project that fetches it"
}

route_debian() {
    need dpkg-deb dpkg-shlibdeps file
    dpkg-query --search "$(realpath "$GECODE_LIBRARY_DIR/libgecodekernel.so")" ||
        skip "this Gecode is not from a Debian package"
    cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$work/package"
    local package=(package/gecode-qs_"$VERSION"_*.deb) depends
    depends=$(dpkg-deb --field "${package[0]}" Depends)
    for name in libgecode-dev 'libgecodeflatzinc[0-9]+' libcairo2 'libstdc\+\+6' libc6; do
        contains "$name" "$depends"
    done
    lacks 'boost|benchmark' "$depends"
    dpkg-checkbuilddeps -I -d "$depends" <(printf 'Source: qs\n\nPackage: qs\nArchitecture: any\n')

    dpkg-deb --extract "${package[0]}" root
    prefix=$work/root/usr
    check_programs
    check_consumer
}

route_without_gecode() {
    build_libraries "$no_gecode"
    configure_consumer "$no_gecode"
    run_example core_alone
    contains 'built without it' "$(! configure_consumer -DQS_COMPONENTS=gecode 2>&1)"
}

# Each public header stands alone, in C++17, and needs nothing but the standard library and Gecode.
route_headers() {
    local include=$SOURCE_DIR/plugin/include header
    for header in "$include"/qs/*.hpp; do
        lacks '#include ("|<(boost|CLI|fmt|nlohmann)/)' "$(cat "$header")"
        "$CXX" -std=c++17 -pedantic-errors -Wall -Wextra -Wshadow -Werror -fsyntax-only \
            -I"$include" -idirafter "$Gecode_ROOT/include" -x c++ - <<<"#include <qs/${header##*/}>"
    done
    lacks '/gecode/' "$("$CXX" -std=c++17 -M -I"$include" -x c++ - <<<'#include <qs/core.hpp>' |
        sed "s|$include||g")"
}

"route_$1"
