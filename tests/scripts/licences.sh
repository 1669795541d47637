# Tests of releng/tools/Licences.java.
# shellcheck shell=bash disable=SC2154

# list_licences NAME…: runs the tool on one library that offers these licences.
list_licences() {
  local name licences=
  for name; do licences+="<license><name>$name</name></license>"; done
  mkdir -p g/a/1
  echo "<project><licenses>$licences</licenses></project>" >g/a/1/a-1.pom
  echo "<artifact classifier='osgi.bundle'><properties><property name='maven-groupId' value='g'/>
    <property name='maven-artifactId' value='a'/><property name='maven-version' value='1'/></properties></artifact>" >artifacts.xml
  "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 "$root/releng/tools/Licences.java" artifacts.xml . list 2>err
}

test_licences_refuse_a_library_under_the_gpl_alone() {
  expect "a refusal" not list_licences 'GNU General Public License Version 2'
  expect "the reason" grep 'g:a:1 is under the GPL alone' err
  expect "a library with no licence to be refused" not list_licences
  expect "a choice of licences to pass" list_licences GPL-2.0 EPL-2.0
  expect "both in the list" grep 'g:a:1.*GPL-2.0, EPL-2.0' list
  : >none.txt
  expect "a list without libraries to be refused" \
    not "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 "$root/releng/tools/Licences.java" none.txt . list
}
