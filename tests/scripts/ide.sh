# Tests of the two ways to install the IDE. What they run on the virtual display is a function of this file.
# shellcheck shell=bash disable=SC2154

on_display() {
  need_packages xdotool
  root=$root with_display bash -ec "$(declare -f); $1"
}

# The window's title names the file in the editor.
wait_for_the_editor() {
  # xdotool fails if a window, such as the splash screen, closes during its search.
  wait_until "an editor shows signals.epl" timeout 10 xdotool search --sync --onlyvisible --name 'signals\.epl'
}

expect_no_error_in() {
  expect "no error in the log" not grep -s -A 3 '^!ENTRY [^ ]* 4 ' "$@"
}

has_x11() {
  [[ $(host_platform) == linux-* ]] || { note "this test needs X11" && false; }
}

start_the_archive() {
  bin/weir ide samples/signals/signals.epl &
  trap 'kill $!; wait' EXIT
  wait_for_the_editor
}

test_ide_archive_opens_an_editor() {
  has_x11 || return 0
  unpack "$(host_platform)"
  on_display start_the_archive
  expect_no_error_in "$WEIR_HOME"/workspaces/*/.metadata/.log
}

install_with_p2() {
  maven --quiet --non-recursive org.eclipse.tycho:tycho-p2-director-plugin:director -Ddestination="$PWD/eclipse" \
    -Drepositories="file:$root/update-site/target/repository" -Dprofile=eclipse -DinstallIUs="$1"
}

deploy_from_the_editor() {
  xdotool key F9
  timeout 20 bash -c "until '$root/weir' status signals 2>/dev/null | grep -q running; do :; done"
}

# With none of the launcher's settings, so Weir finds its server among the installed plug-ins.
start_the_guest() {
  "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -Dweir.open="$PWD/signals/signals.epl" \
    -jar eclipse/plugins/org.eclipse.equinox.launcher_*.jar -application org.eclipse.ui.ide.workbench -data workspace &
  trap 'kill $!; wait; "$root/weir" stop' EXIT
  wait_for_the_editor
  wait_until "the sample is deployed" deploy_from_the_editor
}

test_update_site_installs_into_another_eclipse() {
  has_x11 || return 0
  # The product's own unit is a plain workbench. The feature is no part of it.
  install_with_p2 weir
  expect "an Eclipse without Weir" not compgen -G 'eclipse/plugins/dev.weir.*'
  install_with_p2 dev.weir.workbench.feature.group
  sed -i /^eclipse.product=/d eclipse/configuration/config.ini
  cp -R "$root/samples/signals" .
  on_display start_the_guest
  expect_no_error_in workspace/.metadata/.log
  expect "the samples in the plug-in" grep -q shipped/samples/signals/signals.epn eclipse/plugins/dev.weir.ui.editor_*.jar
}
