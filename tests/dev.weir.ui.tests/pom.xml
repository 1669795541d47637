<?xml version="1.0" encoding="UTF-8"?>
<!-- Tests that drive a real workbench. They need a display with a window manager: see releng/lib/display.sh. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.weir.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <dependency-resolution>
            <extraRequirements combine.children="append">
              <requirement><type>eclipse-feature</type><id>dev.weir.workbench</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <product>dev.weir.ui.editor.product</product>
          <application>org.eclipse.ui.ide.workbench</application>
          <useUIHarness>true</useUIHarness>
          <useUIThread>false</useUIThread>
          <trimStackTrace>false</trimStackTrace>
          <runOrder>alphabetical</runOrder>
          <forkedProcessTimeoutInSeconds>1200</forkedProcessTimeoutInSeconds>
          <argLine>${weir.test.options}</argLine>
          <systemProperties>
            <weir.root>${weir.root}</weir.root>
            <weir.plugins>${weir.headless}/plugins</weir.plugins>
          </systemProperties>
          <bundleStartLevel>
            <bundle><id>org.apache.felix.scr</id><level>2</level><autoStart>true</autoStart></bundle>
            <bundle><id>org.apache.aries.spifly.dynamic.bundle</id><level>2</level><autoStart>true</autoStart></bundle>
            <bundle><id>org.eclipse.equinox.event</id><level>2</level><autoStart>true</autoStart></bundle>
          </bundleStartLevel>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Tests the bundles of the last build, which is a minute quicker than having them all in the reactor. -->
    <profile>
      <id>built</id>
      <repositories>
        <repository><id>built</id><layout>p2</layout><url>${project.baseUri}../../update-site/target/repository</url></repository>
      </repositories>
    </profile>

    <profile>
      <id>screenshots</id>
      <activation><property><name>weir.screenshots</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>tycho-surefire-plugin</artifactId>
            <configuration>
              <systemProperties><weir.screenshots>${weir.screenshots}</weir.screenshots></systemProperties>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
