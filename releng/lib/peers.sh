# The real servers that the adapters are tested against. The tests start and stop them.
# shellcheck shell=bash disable=SC2154

# Sets `kafka_libraries` to a folder that holds a Kafka broker's jars.
need_kafka() {
  local pom=$root/tests/kafka-broker/pom.xml cache=${XDG_CACHE_HOME:-$HOME/.cache}/weir download
  kafka_libraries=$cache/kafka-broker-$(cksum <"$pom" | cut -d ' ' -f 1)
  [[ -d $kafka_libraries ]] && return
  need_maven
  note "fetching a Kafka broker"
  mkdir -p "$cache"
  download=$(mktemp -d "$cache/download.XXXXXX")
  # Not in the checkout, where Maven would load Tycho.
  cp "$pom" "$download"
  (cd "$download" && "$mvn" -B -q org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies \
    -DoutputDirectory=jars) </dev/null >"$download/log" 2>&1 || die "could not fetch Kafka; see $download/log"
  [[ -d $kafka_libraries ]] || mv "$download/jars" "$kafka_libraries"
  rm -rf "$download"
}

need_peers() {
  # MariaDB's core packages have the programs without a service that starts by itself.
  need_packages mosquitto postgresql mariadb-server-core mariadb-client-core
  need_kafka
}
