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
  add_flink_and_package_a_job
}

add_flink_and_package_a_job() {
  expect "no Flink yet" not bin/weir package samples/unshipped-orders --flink 2>err
  expect "to be told of the add-on, but got: $(<err)" grep weir-flink err
  unpack flink
  expect "Flink's licences" grep 'org.apache.flink:flink-runtime' flink/THIRD-PARTY.md
  bin/weir package samples/unshipped-orders --flink
  expect "Kafka's connector in the job" grep -q flink-connector-kafka unshipped-orders-flink.jar
}
