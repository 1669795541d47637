# Keeps .build/headless and .build/ide up to date with the sources. They are copies, so that Maven can clean its own
# folders while a server or an IDE is running. The caller sets `root` to the checkout.
# shellcheck shell=bash disable=SC2154
# shellcheck source=releng/lib/setup.sh
source "$root/releng/lib/setup.sh"

built=$root/.build

project_version() {
  sed -n 's|^  <version>\(.*\)-SNAPSHOT</version>|\1|p' "$root/pom.xml"
}

# fingerprint headless|ide: a checksum of the names and contents of all that goes into that part.
fingerprint() (
  cd "$root" || exit
  inputs=(pom.xml .mvn bundles features releng/{headless,kafka-libraries,language,tools,weir.target})
  unused='bundles/dev.weir.ui.*'
  if [[ $1 == ide ]]; then
    inputs+=(update-site docs/tutorial.md samples)
    unused=none
  fi
  find "${inputs[@]}" \( -path "$unused" -o -name target -o -name src-gen -o -path 'bundles/*/bin' -o -path 'samples/*/.*' \
    -o -name '.polyglot.*' -o -name '.tycho-*' -o -name 'pom.tycho' \) -prune -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
)

is_fresh() {
  [[ -f $built/$1/.fingerprint && $(<"$built/$1/.fingerprint") == "$(fingerprint "$1")" ]]
}

# Waits until no other build runs in this checkout. The lock is a link to its holder's process id.
lock_build() {
  local holder told=
  mkdir -p "$built" || die "cannot write to $built"
  until ln -s $$ "$built/lock" 2>/dev/null; do
    [[ -w $built ]] || die "cannot write to $built"
    holder=$(readlink "$built/lock") || continue
    if kill -0 "$holder" 2>/dev/null || [[ -d /proc/$holder ]]; then
      [[ $told ]] || note "waiting for another build (process $holder)"
      told=yes
      sleep 1
    elif [[ $(readlink "$built/lock") == "$holder" ]]; then
      rm -f "$built/lock"
    fi
  done
  trap unlock_build EXIT
}

unlock_build() {
  rm -f "$built/lock"
  trap - EXIT
}

host_platform() {
  local arch
  arch=$(uname -m)
  case $(uname -s) in
    Darwin) echo "macos-${arch/arm64/aarch64}" ;;
    Linux) echo "linux-$arch" ;;
    *) echo windows-x86_64 ;;
  esac
}

# product_for PLATFORM: where Maven puts that platform's IDE; nothing if there is none.
product_for() {
  local products=$root/update-site/target/products/weir
  case $1 in
    linux-x86_64 | linux-aarch64) echo "$products/linux/gtk/${1#*-}" ;;
    macos-x86_64 | macos-aarch64) echo "$products/macosx/cocoa/${1#*-}/Eclipse.app/Contents/Eclipse" ;;
    windows-x86_64) echo "$products/win32/win32/x86_64" ;;
  esac
}

# Records the classes that a typical command loads, so that later ones start sooner.
archive_classes() {
  weir_command "$built/headless" "$root" "$built/ide" test
  "${java_command[@]}" -XX:ArchiveClassesAtExit="$built/headless/weir.jsa.new" -jar "$built/headless/weir.jar" \
    test "$root/samples/signals" </dev/null >"$built/archive-classes.log" 2>&1 || true
  [[ ! -f $built/headless/weir.jsa.new ]] || mv "$built/headless/weir.jsa"{.new,}
}

# adopt headless|ide FINGERPRINT: takes over what Maven has just built from the sources with that fingerprint.
adopt() {
  local from=$root/releng/headless/target/weir
  [[ $1 == headless ]] || from=$(product_for "$(host_platform)")
  rm -rf "${built:?}/$1"
  cp -R "$from" "$built/$1" || die "could not copy $from"
  [[ $1 == ide ]] || archive_classes
  echo "$2" >"$built/$1/.fingerprint"
}

# Passes on the name of each module as Maven reaches it.
show_progress() {
  local line
  while IFS= read -r line; do
    if [[ $line =~ -\<\ dev\.weir:([^ ]+)\ \>- ]]; then
      echo "  ${BASH_REMATCH[1]}" >&2
    fi
  done
}

# build_if_stale headless|ide [MAVEN_OPTION…]. The IDE needs the headless part too.
build_if_stale() {
  local modules=features/dev.weir.platform,releng/headless headless ide
  is_fresh headless && { [[ $1 == headless ]] || is_fresh ide; } && return
  lock_build
  if ! is_fresh headless || ! is_fresh "$1"; then
    headless=$(fingerprint headless)
    ide=$(fingerprint ide)
    [[ $1 == headless ]] || modules+=,update-site
    need_maven
    note "building; the first time takes a few minutes (log: $built/build.log)"
    if ! maven clean package --projects "$modules" --also-make "${@:2}" 2>&1 | tee "$built/build.log" | show_progress; then
      sed -n '/BUILD FAILURE/,/Help 1/p' "$built/build.log" | grep -m 40 '^\[ERROR\]' >&2 || tail -n 20 "$built/build.log" >&2
      die "the build failed; see $built/build.log"
    fi
    is_fresh headless || adopt headless "$headless"
    [[ $1 == headless ]] || adopt ide "$ide"
  fi
  unlock_build
}

# Lays out Flink and Weir's operators for it in .build/headless/flink. It needs the headless part, and goes with it.
build_flink_if_stale() {
  local mark=$built/headless/flink/.fingerprint sources
  sources=$(cd "$root/flink" && find pom.xml src -type f -exec cksum {} + | LC_ALL=C sort | cksum)
  [[ -f $mark && $(<"$mark") == "$sources" ]] && return
  lock_build
  if [[ ! -f $mark || $(<"$mark") != "$sources" ]]; then
    note "building the Flink part (log: $built/flink.log)"
    rm -rf "$built/headless/flink"
    maven --file flink -Dweir.headless="$built/headless" clean process-classes >"$built/flink.log" 2>&1 ||
      die "the build failed; see $built/flink.log"
    echo "$sources" >"$mark"
  fi
  unlock_build
}
