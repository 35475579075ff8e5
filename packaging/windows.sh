#!/usr/bin/env bash
# Builds build/windows/voxatlas-VERSION-windows-x86_64.zip. "./run windows" runs this.
set -euo pipefail
# shellcheck source=run
source "$(dirname "$0")/../run"

readonly WORK=$BUILD/windows

require_packages "${CROSS_PACKAGES[@]}" g++-mingw-w64-x86-64-posix lld libsimde-dev
"$ROOT/third_party/fetch_sources.sh" "$BUILD/sources"
configure_port "$WORK" --toolchain "$ROOT/cmake/mingw-w64.cmake" -DCMAKE_BUILD_TYPE=Release
build voxatlas_program "$WORK"

name=voxatlas-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$WORK/CMakeCache.txt")-windows-x86_64
cd "$WORK"
rm -rf "$name" "$name.zip"
mkdir "$name"
cp -R voxatlas.exe third_party/licences "$ROOT"/{README.md,LICENSE,docs} "$name"
cp "$ROOT/third_party/NOTICES" "$name/licences"
cp /usr/share/doc/mingw-w64-common/copyright "$name/licences/mingw-w64.txt"
rm -rf "$name"/docs/{chart.py,__pycache__}
cmake -E tar cf "$name.zip" --format=zip "$name"
rm -rf "$name"
echo "$WORK/$name.zip"
