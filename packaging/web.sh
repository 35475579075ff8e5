#!/usr/bin/env bash
# Builds the site into build/web, and serves it unless --build is given. "./run web" runs this.
set -euo pipefail
# shellcheck source=run
source "$(dirname "$0")/../run"

readonly TOOLS=$BUILD/web-tools WORK=$BUILD/web-work SITE=$BUILD/web SOURCE=$ROOT/bindings/web
readonly PORT=${PORT:-8000}

# Debian's Emscripten is too old. conda-forge's brings a Binaryen that is too old for it, so that comes apart.
use_emscripten() {
    local tool
    if command -v emcmake >/dev/null; then return; fi
    for tool in emscripten=4.0.9 binaryen=121; do
        [[ ! -f $TOOLS/$tool ]] || continue
        command -v micromamba >/dev/null || fail "this needs Emscripten 4 on the PATH, or micromamba to install it"
        say "Installing $tool into $TOOLS"
        micromamba create --yes --quiet --prefix "$TOOLS/${tool%=*}" --override-channels --channel conda-forge \
            "$tool" >&2 || fail "micromamba could not install $tool"
        touch "$TOOLS/$tool"
    done
    export PATH=$PATH:$TOOLS/emscripten/bin EM_BINARYEN_ROOT=$TOOLS/binaryen
}

build_core() {
    local emscripten
    emscripten=$(em-config EMSCRIPTEN_ROOT)
    configure_port "$WORK/core" --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" \
        -C "$ROOT/cmake/emscripten.cmake"
    build voxatlas_web "$WORK/core"
    cp "$emscripten/LICENSE" "$WORK/core/third_party/licences/emscripten.txt"
}

# The tools are installed beside a copy of the sources, so that the checkout stays clean.
build_scripts() {
    command -v npm >/dev/null || require_packages nodejs npm
    rm -rf "$WORK"/node/{src,tests,out}
    mkdir -p "$WORK/node"
    cp -R "$SOURCE"/{src,tests,tools/*} "$WORK/node"
    cd "$WORK/node"
    if ! cmp --quiet package-lock.json node_modules/installed.json; then
        npm ci --ignore-scripts --no-audit --no-fund --prefer-offline --silent || fail "npm could not install the tools"
        cp package-lock.json node_modules/installed.json
    fi
    npx tsc >&2 || fail "the scripts did not compile"
}

assemble_site() {
    rm -rf "$SITE"
    mkdir "$SITE"
    cp -R "$SOURCE"/site/* "$WORK"/node/out/* "$WORK"/core/core.{js,wasm} "$WORK/core/third_party/licences" \
        "$ROOT"/{LICENSE,packaging/voxatlas.png} "$SITE"
    cp "$ROOT/third_party/NOTICES" "$SITE/licences"
    cp "$WORK/core/bindings/web/package.json" "$SITE"
}

[[ $* == '' || $* == --build ]] || fail "web takes only --build"
require_packages "${CROSS_PACKAGES[@]}"
"$ROOT/third_party/fetch_sources.sh" "$BUILD/sources"
use_emscripten
build_core
build_scripts
assemble_site
say "The site is in $SITE"
[[ $* == --build ]] || exec python3 -m http.server --bind localhost --directory "$SITE" "$PORT"
