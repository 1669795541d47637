# Follows docs/tutorial.md in a terminal.
# shellcheck shell=bash disable=SC2154

# Its `sh` blocks are commands, and a block that names a file is added to that file.
tutorial_as_script() {
  awk '/^```$/ { if (closing) print closing; inside = closing = "" }
    inside { print }
    /^```sh$/ { inside = 1 }
    /^```(epl|yaml) / { print "cat >>" $2 " <<\"END\""; inside = 1; closing = "END" }' "$root/docs/tutorial.md"
}

test_the_tutorial_works_as_written() {
  local promised
  promised=$(sed -n '/^```text output$/{n;p}' "$root/docs/tutorial.md")
  mkdir bin
  ln -s "$root/weir" bin/weir
  trap '"$root/weir" stop >/dev/null 2>&1 || true' EXIT
  PATH=$PWD/bin:$PATH bash -ex <(tutorial_as_script) >out 2>&1 </dev/null || die "a step failed: $(<out)"
  expect "both scenarios to pass, but got: $(<out)" grep -x '2 passed, 0 failed' out
  expect "'$promised', but got: $(<out)" grep -F "${promised:?}" out
}
