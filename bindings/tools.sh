# Sourced by the scripts in `c` and `python`: finds the folders, and installs pinned tools under the target directory.

bindings=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
target=$(cd "$bindings" && cargo metadata --no-deps --format-version 1 |
    python3 -c 'import json, sys; print(json.load(sys.stdin)["target_directory"])')
tools=$target/tools

step() { printf '[%3ds] %s\n' "$SECONDS" "$*"; }

need_cbindgen() {
    local version=0.29.4
    [[ $("$tools/bin/cbindgen" --version 2>/dev/null) == "cbindgen $version" ]] ||
        cargo install --quiet --locked --debug --force --root "$tools" cbindgen --version "$version"
}

need_python_tools() {
    local pins="greenlet==3.5.6 ml_dtypes==0.7.0 mypy==2.5.0 numpy==2.4.6 ruff==0.17.8"
    [[ $(cat "$tools/venv/pins" 2>/dev/null) == "$pins $tools" ]] && return
    python3 -m venv --clear "$tools/venv"
    # shellcheck disable=SC2086
    "$tools/venv/bin/pip" install --quiet --disable-pip-version-check $pins
    echo "$pins $tools" >"$tools/venv/pins"
}

need_valgrind() {
    command -v valgrind >/dev/null && return
    if [[ $EUID == 0 ]] && command -v apt-get >/dev/null; then
        apt-get update -qq && apt-get install -y -qq valgrind
    else
        echo "valgrind is missing: install it with your system's package manager" >&2
        return 1
    fi
}
