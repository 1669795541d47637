# Runs the Java tests against what is in .build/. The caller sets `root` to the checkout and brings that up to date.
# shellcheck shell=bash disable=SC2154
# shellcheck source=releng/lib/peers.sh
source "$root/releng/lib/peers.sh"

# headless_tests [MAVEN_OPTION…]
headless_tests() {
  need_peers
  maven --file tests/dev.weir.tests -Dweir.headless="$built/headless" clean test "$@"
}

# workbench_tests [MAVEN_OPTION…]
workbench_tests() {
  "$root/releng/mvn" --file tests/dev.weir.ui.tests -Pbuilt -Dweir.hostOnly -Dweir.headless="$built/headless" \
    clean verify "$@" </dev/null
}

# flink_tests [MAVEN_OPTION…]
flink_tests() {
  need_kafka
  build_flink_if_stale
  maven --file flink -Dweir.headless="$built/headless" test "$@"
}
