<?xml version="1.0" encoding="UTF-8"?>
<!-- The p2 repository, in target/repository, and the IDE for each platform, in target/products. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>..</relativePath>
  </parent>
  <artifactId>weir-update-site</artifactId>
  <packaging>eclipse-repository</packaging>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>list-licences</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <java sourcefile="${weir.root}/releng/tools/Licences.java" fork="true" failonerror="true">
                  <arg file="${project.build.directory}/repository/artifacts.xml"/>
                  <arg file="${settings.localRepository}"/>
                  <arg file="${project.build.directory}/repository/THIRD-PARTY.md"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-p2-director-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution><goals><goal>materialize-products</goal></goals></execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
