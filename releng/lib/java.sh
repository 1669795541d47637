# Finds a JDK and starts Weir on it. Shared by ./weir and by bin/weir in the archives.
# shellcheck shell=bash

# Sets JAVA_HOME and java_version to the first JDK of 21 or later; fails if there is none.
find_jdk() {
  local home line on_path
  on_path=$(command -v java) && on_path=$(readlink -f "$on_path")
  for home in "${JAVA_HOME:-}" "${on_path%/bin/java}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    ~/.sdkman/candidates/java/* ~/.jdks/*; do
    [[ -x $home/bin/javac && -f $home/release ]] || continue
    while read -r line; do
      if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= 21)); then
        java_version=${BASH_REMATCH[1]}
        export JAVA_HOME=$home
        return 0
      fi
    done <"$home/release"
  done
  return 1
}

# weir_command HEADLESS ROOT IDE COMMAND: sets the array `java_command` to what runs that weir command, less `-jar`.
weir_command() {
  # In an ASCII locale, which containers have, the JVM mangles other letters in arguments and file names.
  if [[ $OSTYPE == linux* && ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} =~ ^(C|POSIX)$ ]]; then
    export LC_ALL=C.UTF-8
  fi
  java_command=("$JAVA_HOME/bin/java" --enable-native-access=ALL-UNNAMED
    -Dweir.plugins="$1/plugins" -Dweir.root="$2" -Dweir.ide="$3")
  if ((java_version >= 23)); then
    java_command+=(--sun-misc-unsafe-memory-access=allow)
  fi
  # The JVM's own warnings go to standard output unless it is told otherwise.
  java_command+=(-Xlog:disable '-Xlog:all=warning,cds*=off:stderr')
  case $4 in
    server | run | demo | loadgen | bench | replay | send | tail) ;;
    *) java_command+=(-XX:TieredStopAtLevel=1) ;; # Over before the optimising compiler would pay off.
  esac
}

# start_weir HEADLESS ROOT IDE [ARGUMENT…]. WEIR_JAVA_OPTS adds JVM options, and WEIR_SERVER_OPTS for the server alone.
start_weir() {
  weir_command "$1" "$2" "$3" "${4:-}"
  if [[ -f $1/weir.jsa ]]; then
    java_command+=(-XX:SharedArchiveFile="$1/weir.jsa")
  fi
  if [[ ${4:-} == server ]] && grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then
    java_command+=(-XX:+UseTransparentHugePages) # Rules with a large or scattered state run faster on them.
  fi
  local options=${WEIR_JAVA_OPTS:-}
  [[ ${4:-} != server ]] || options+=" ${WEIR_SERVER_OPTS:-}"
  if [[ ${4:-} == server && " $* " == *' --pause-target'* && " $* " != *' --help '* && " $* " != *' -h '* ]]; then
    [[ " $* " == *' --print-jvm-options '* ]] ||
      options+=" $("${java_command[@]}" -jar "$1/weir.jar" "${@:4}" --print-jvm-options)" || exit
  fi
  # shellcheck disable=SC2086 # A list of words.
  exec "${java_command[@]}" $options -jar "$1/weir.jar" "${@:4}"
}
