# Tests of the Maven artifact dev.weir:weir-embed.
# shellcheck shell=bash disable=SC2154

build_own_project() {
  need_maven
  MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1" "$mvn" --batch-mode --no-transfer-progress "$@" >log 2>&1 </dev/null
}

test_a_maven_project_embeds_weir() {
  local artifact
  artifact=$root/releng/embed/target/weir-embed-$(project_version)-SNAPSHOT
  "$root/releng/install-embed"
  expect "the sources" grep -q dev/weir/embed/Session.java "$artifact-sources.jar"
  expect "the Javadoc" grep -q dev/weir/embed/Session.html "$artifact-javadoc.jar"

  # One scenario is made to fail, to show that the helper can.
  cp -R "$root"/tests/embedding/{pom.xml,src} .
  sed 's/average: 102/average: 103/' src/test/scenarios/high.scenario.yaml >src/test/scenarios/wrong.scenario.yaml
  build_own_project test -Dmaven.test.failure.ignore org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath \
    -DincludeScope=runtime -Dmdep.outputFile=libraries || die "$(<log)"
  expect "one failure in three tests, but got: $(<log)" grep 'Tests run: 3, Failures: 1, Errors: 0' log
  expect "no warning, but got: $(<log)" not grep '^\[WARNING\]' log
  expect "the failure's place" grep 'wrong.scenario.yaml:' log

  "$JAVA_HOME/bin/java" -cp "target/classes:$(<libraries)" com.example.Alerts >out 2>&1
  expect "the alert and nothing else, but got: $(<out)" test "$(<out)" = 'Alert[symbol=ACME, average=101.5]'
}
