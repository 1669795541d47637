<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.weir.ui.editor</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <!-- For an Eclipse that Weir is installed into. See Shipped.java. -->
    <resources>
      <resource>
        <directory>${weir.root}</directory>
        <targetPath>shipped</targetPath>
        <includes><include>docs/tutorial.md</include><include>samples/**</include></includes>
        <excludes><exclude>samples/*/.*</exclude><exclude>samples/*/.*/**</exclude></excludes>
      </resource>
    </resources>
  </build>
</project>
