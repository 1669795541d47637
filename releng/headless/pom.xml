<?xml version="1.0" encoding="UTF-8"?>
<!-- Weir without its IDE, laid out in target/weir: bin/, plugins/ and weir.jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>weir-headless</artifactId>
  <packaging>eclipse-repository</packaging>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>lay-out</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <delete dir="${weir.headless}"/>
                <java sourcefile="${weir.root}/releng/tools/FlatClassPath.java" fork="true" failonerror="true">
                  <arg file="${project.build.directory}/repository/plugins"/>
                  <arg file="${weir.headless}"/>
                </java>
                <java sourcefile="${weir.root}/releng/tools/Licences.java" fork="true" failonerror="true">
                  <arg file="${project.build.directory}/repository/artifacts.xml"/>
                  <arg file="${settings.localRepository}"/>
                  <arg file="${weir.headless}/THIRD-PARTY.md"/>
                </java>
                <copy todir="${weir.headless}/bin">
                  <fileset dir="bin"/>
                  <fileset dir="${weir.root}/releng/lib" includes="java.sh"/>
                </copy>
                <chmod file="${weir.headless}/bin/weir" perm="755"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
