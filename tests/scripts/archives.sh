# Tests of the archives, each unpacked into a folder whose name has a space.
# shellcheck shell=bash disable=SC2154

unpack() {
  tar -xzf "$("$root/releng/package" "$1")" --strip-components 1
}

test_headless_archive_runs_the_demo() {
  unpack headless
  expect "no user interface" not compgen -G 'plugins/org.eclipse.swt*'
  expect "the licences" grep 'org.eclipse.xtext' THIRD-PARTY.md
  expect "the shell completion" grep -q -- '--syntax-only' share/weir-completion.bash
  bin/weir demo >out
  expect "percentiles, but got: $(<out)" grep -i p99 out
}

# Runs on the virtual display. The window's title names the file in the editor.
watch_the_ide_start() {
  bin/weir ide samples/signals/signals.epl &
  trap 'kill $!; wait' EXIT
  # xdotool fails if a window, such as the splash screen, closes during its search.
  local deadline=$((SECONDS + 180))
  until timeout 10 xdotool search --sync --onlyvisible --name 'signals\.epl'; do
    ((SECONDS < deadline)) || return 1
  done
}

test_ide_archive_opens_an_editor() {
  local platform
  platform=$(host_platform)
  if [[ $platform != linux-* ]]; then
    note "this test needs X11"
    return
  fi
  unpack "$platform"
  need_packages xdotool
  expect "an editor on signals.epl" with_display bash -c "$(declare -f watch_the_ide_start); watch_the_ide_start"
  expect "no error in the log" not grep -s -A 3 '^!ENTRY [^ ]* 4 ' "$WEIR_HOME"/workspaces/*/.metadata/.log
}
