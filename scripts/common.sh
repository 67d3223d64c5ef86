# What the other scripts share. Sourced, not run.
# shellcheck shell=bash

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# need GROUP...: a failed installation is not fatal, because the tools may be there from some
# other source. If they are not, the next step says which one is missing.
need() {
    "$root/scripts/install-packages" "$@" || echo "Carrying on with what is installed." >&2
}

# configure FOLDER [cmake options]. FOLDER is relative to the project, here and below.
configure() {
    cmake -S "$root" -B "$root/$1" --log-level=NOTICE "${@:2}" >&2
}

# configure_with_tests FOLDER [cmake options]: fails rather than leave any test out.
configure_with_tests() {
    configure "$@" -DTROUPE_TESTS=ON -DTROUPE_REQUIRE_TESTS=ON
}

# compile FOLDER [cmake --build options]
compile() {
    cmake --build "$root/$1" --parallel "$jobs" "${@:2}" >&2
}

# run_tests FOLDER [ctest arguments]
run_tests() {
    ctest --test-dir "$root/$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}
