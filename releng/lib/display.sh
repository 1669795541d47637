# A virtual display for the workbench tests. They send real key and mouse events, so they never use the desktop's.
# shellcheck shell=bash

need_display() {
  need_packages xvfb xauth openbox libgtk-3-0 libxtst6 fonts-dejavu-core fonts-inter fonts-jetbrains-mono
}

# with_display COMMAND…
with_display() {
  if [[ $(uname -s) != Linux ]]; then
    "$@"
    return
  fi
  need_display
  # Keys must not repeat when a busy machine is late in releasing one.
  # shellcheck disable=SC2016 # The inner shell expands it.
  GDK_BACKEND=x11 NO_AT_BRIDGE=1 xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24 -r' \
    bash -c 'openbox --config-file "$0" >/dev/null 2>&1 & exec "$@"' "${BASH_SOURCE[0]%/*}/openbox.xml" "$@"
}
