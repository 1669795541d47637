# Tests of ./weir.
# shellcheck shell=bash disable=SC2154

# Makes `root` a copy of the built checkout, whose sources and lock a test may change.
use_a_copy() {
  mkdir -p copy/.build
  (cd "$root" && tar -cf - --exclude=target --exclude=src-gen weir pom.xml .mvn bundles features releng update-site \
    docs/tutorial.md samples) | tar -xf - -C copy
  cp -R "$built/headless" copy/.build
  root=$PWD/copy
  built=$root/.build
}

test_launcher_works_from_any_folder_through_a_link_and_says_nothing_of_its_own() {
  ln -s "$root/weir" link
  echo 'create schema Tick(price double); select price from Tick;' >'my rules.epl'
  ./link check 'my rules.epl' >out 2>err
  expect "no word from the launcher or the JVM, but got: $(cat out err)" not grep -iE 'building|warning:|\[warning' out err
}

test_launcher_reads_any_file_name_in_an_ascii_locale() {
  echo 'create schema Tick(price double); select price from Tick;' >größe.epl
  LC_ALL=C "$root/weir" check größe.epl
}

test_launcher_passes_on_the_exit_status() {
  local status=0
  "$root/weir" no-such-command 2>err || status=$?
  expect "status 2, not $status" test $status = 2
}

test_launcher_picks_the_collector_for_a_pause_target() {
  local server status=0
  WEIR_SERVER_OPTS=-Xlog:gc:file=gc.log "$root/weir" server --home home --port 0 --pause-target 1ms >out 2>&1 &
  server=$!
  while kill -0 $server && ! grep -q 'ready on' out; do sleep 0.1; done
  kill $server
  wait $server || true
  expect "ZGC, but got: $(cat out gc.log)" grep -q 'Using The Z Garbage Collector' gc.log
  expect "G1 for a long pause" grep -qF -- '-XX:+UseG1GC -XX:MaxGCPauseMillis=50 ' <("$root/weir" server --pause-target=50ms --print-jvm-options)
  "$root/weir" server --pause-target soon 2>err || status=$?
  expect "status 2, not $status" test $status = 2
}

test_launcher_passes_over_a_java_home_that_is_too_old() {
  mkdir -p old/bin
  echo 'JAVA_VERSION="17.0.2"' >old/release
  ln -s "$(type -P false)" old/bin/java
  ln -s "$(type -P false)" old/bin/javac
  PATH=$JAVA_HOME/bin:$PATH
  JAVA_HOME=$PWD/old "$root/weir" --version >out
  expect "the version" grep '^weir [0-9]' out
}

test_launcher_sees_changed_new_and_deleted_sources() {
  use_a_copy
  local source=$root/bundles/dev.weir.api/src/dev/weir/api/Row.java
  touch "$source"
  expect "a new date alone to change nothing" is_fresh headless
  mkdir -p "$root/bundles/dev.weir.ui.new" && touch "$root/bundles/dev.weir.ui.new/New.java"
  expect "the IDE's sources to leave the headless part alone" is_fresh headless
  touch "$source.new"
  expect "a new file to count" not is_fresh headless
  rm "$source.new"
  mv "$source" kept
  expect "a deleted file to count" not is_fresh headless
  { cat kept && echo; } >"$source"
  expect "a changed file to count" not is_fresh headless
}

test_launcher_waits_for_another_build_and_uses_its_result() {
  use_a_copy
  lock_build
  mv "$built/headless" unfinished
  "$root/weir" --version >out 2>err &
  wait_until "the second launcher waits" grep -qs 'waiting for another build' err
  mv unfinished "$built/headless"
  unlock_build
  wait $!
  expect "the version" grep '^weir [0-9]' out
  expect "no second build" not grep building err
}

test_launcher_takes_over_a_dead_lock_and_reports_a_failed_build() {
  use_a_copy
  true &
  wait $!
  ln -s $! "$built/lock"
  echo '<project>' >"$root/pom.xml"
  expect "a failure" not "$root/weir" --version >out 2>err
  expect "the log's name, but got: $(<err)" grep 'the build failed; see .*build.log' err
  expect "nothing on standard output" test ! -s out
  expect "the lock to be released" test ! -L "$built/lock"
}
