#!/usr/bin/env bash
# Usage: packaging/archive.sh windows|portable
# Packs the programs of that preset with the manual, the starter bots and the licences, and prints
# the archive's path.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

build=build-$1
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")

add_manual() {
  mkdir -p "$folder"/{docs,examples,licences}
  cp README*.md "$folder/"
  cp -r docs deploy "$folder/"
  rm "$folder"/docs/{*.sh,screenshot.json}
  find examples -maxdepth 1 -type f ! -name CMakeLists.txt -exec cp -t "$folder/examples" {} +
}

# Takes the installed packages whose libraries are linked in. Each notice is named with the version
# of its source, and refers to Debian's common texts.
add_licences() {
  local package source text
  cp THIRD-PARTY.md "$folder/"
  cp LICENSE "$folder/LICENSE.txt"
  cp src/gui/assets/Neucha-OFL.txt "$build"/libraries/licences/* "$folder/licences/"
  for package in "$@"; do
    source=$(dpkg-query -W -f='${source:Package}-${source:Version}\n' "$package" | sort -u)
    cp "/usr/share/doc/$package/copyright" "$folder/licences/${source//:/_}.txt"
  done
  for text in Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3 MPL-2.0; do
    cp "/usr/share/common-licenses/$text" "$folder/licences/$text.txt"
  done
}

# The files lie at the top of the zip, since Windows makes a folder of the zip's name for them.
pack_windows() {
  archive=$folder.zip
  local strip=x86_64-w64-mingw32-strip program
  for program in seabattle seabattle-bot; do
    "$strip" -o "$folder/$program.exe" "$build/bin/$program.exe"
  done
  "$strip" -o "$folder/examples/starter_bot.exe" "$build/examples/starter-bot.exe"
  sed 's|](|](docs/|g; s/$/\r/' docs/windows.md >"$folder/README.txt"
  add_licences gcc-mingw-w64-base mingw-w64-x86-64-dev libz-mingw-w64-dev
  (cd "$folder" && cmake -E tar cf "$archive" --format=zip -- *)
}

pack_portable() {
  archive=$folder.tar.gz
  install --strip "$build"/bin/seabattle{,-bot} "$folder/"
  add_licences libc6-dev libstdc++6 libssl-dev libarchive-dev libsqlite3-dev libutf8proc-dev \
    libbz2-dev liblzma-dev libzstd-dev zlib1g-dev nettle-dev
  tar -czf "$archive" --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX --sort=name \
    -C "${folder%/*}" "${folder##*/}"
}

case $1 in
  windows) folder=$PWD/$build/packages/seabattle-$version-windows-x64 ;;
  portable) folder=$PWD/$build/packages/seabattle-$version-linux-$(uname -m) ;;
esac
rm -rf "$build/packages"
add_manual
"pack_$1"
rm -r "$folder"
echo "${archive#"$PWD/"}"
