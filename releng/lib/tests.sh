# Runs the Java tests against what is in .build/. The caller sets `root` to the checkout and brings that up to date.
# shellcheck shell=bash disable=SC2154
# shellcheck source=releng/lib/peers.sh
source "$root/releng/lib/peers.sh"

# headless_tests [MAVEN_OPTION…]
headless_tests() {
  need_peers
  maven --file tests/dev.weir.tests -Dweir.headless="$built/headless" clean test "$@"
}

# workbench_tests [MAVEN_OPTION…]. Tycho needs the bundles in the reactor, but finds them compiled.
workbench_tests() {
  rm -rf "$root/tests/dev.weir.ui.tests/target"
  "$root/releng/mvn" -Dweir.hostOnly -Dweir.headless="$built/headless" --also-make \
    --projects features/dev.weir.platform,features/dev.weir.workbench,tests/dev.weir.ui.tests verify "$@" </dev/null
}

# flink_tests [MAVEN_OPTION…]
flink_tests() {
  need_kafka
  build_flink_if_stale
  maven --file flink -Dweir.headless="$built/headless" test "$@"
}
