# Gets a machine ready to build Weir. The caller sets `root` to the checkout.
# shellcheck shell=bash disable=SC2154
# shellcheck source=releng/lib/java.sh
source "$root/releng/lib/java.sh"

maven_version=3.9.16

note() { echo "weir: $*" >&2; }
die() { note "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }

# install_packages DEBIAN_PACKAGE…: installs them if that needs no password, else says what to run.
install_packages() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || die "please install your system's equivalent of these Debian packages: $*"
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || die "please run: sudo apt-get install -y $*"
    as_root=(sudo -n "${as_root[@]}")
  fi
  note "installing $*"
  "${as_root[@]}" apt-get update -qq >&2 || note "could not refresh the package lists; using the old ones"
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" </dev/null >&2 ||
    die "could not install them; please run: sudo apt-get install -y $*"
}

# need_packages DEBIAN_PACKAGE…: installs those that are missing. Other systems are taken to have them.
need_packages() {
  local package missing=()
  has dpkg-query || return 0
  for package; do
    # Newer releases add t64 to the names of some libraries.
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" "${package}t64" 2>/dev/null) == *ii* ]] || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

need_jdk() {
  find_jdk && return
  if has apt-cache && apt-cache show openjdk-21-jdk >/dev/null 2>&1; then
    install_packages openjdk-21-jdk
  fi
  find_jdk || die "needs a JDK of 21 or later. Install one, or point JAVA_HOME at it."
}

# Sets `mvn` to Maven 3.9. An older Maven fetches it, so the download goes through the user's own mirror.
need_maven() {
  local cache=${XDG_CACHE_HOME:-$HOME/.cache}/weir download
  mvn=$cache/apache-maven-$maven_version/bin/mvn
  [[ -x $mvn ]] && return
  has mvn || install_packages maven
  # Not in the checkout: an old Maven cannot load .mvn/extensions.xml.
  if [[ $(cd / && mvn -B --version 2>/dev/null) == *'Apache Maven 3.9.'* ]]; then
    mvn=$(command -v mvn)
    return
  fi
  note "fetching Maven $maven_version"
  mkdir -p "$cache"
  download=$(mktemp -d "$cache/download.XXXXXX")
  (cd / && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy \
    -Dartifact="org.apache.maven:apache-maven:$maven_version:tar.gz:bin" -DoutputDirectory="$download") \
    </dev/null >"$download/log" 2>&1 || die "could not fetch Maven; see $download/log"
  tar -xzf "$download"/*.tar.gz -C "$download"
  [[ -x $mvn ]] || mv "$download/apache-maven-$maven_version" "$cache"
  rm -rf "$download"
}

# Runs Maven at the top of the checkout.
maven() {
  need_maven
  (cd "$root" && "$mvn" --batch-mode --no-transfer-progress "$@" </dev/null)
}
