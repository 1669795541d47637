<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.weir</groupId>
  <artifactId>weir-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Weir</name>

  <properties>
    <tycho.version>5.0.2</tycho.version>
    <xtext.version>2.43.0</xtext.version>
    <maven.compiler.release>21</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <weir.root>${maven.multiModuleProjectDirectory}</weir.root>
    <weir.headless>${weir.root}/releng/headless/target/weir</weir.headless>
    <weir.test.options>--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow</weir.test.options>
  </properties>

  <!-- Tycho finds each bundle and feature by its manifest; only those that need more have a POM. -->
  <modules>
    <module>bundles</module>
    <module>features</module>
    <module>releng/headless</module>
    <module>update-site</module>
    <module>tests/dev.weir.tests</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
        <version>${tycho.version}</version>
        <extensions>true</extensions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <target><file>${weir.root}/releng/weir.target</file></target>
          <executionEnvironment>JavaSE-21</executionEnvironment>
          <environments>
            <environment><os>linux</os><ws>gtk</ws><arch>x86_64</arch></environment>
            <environment><os>linux</os><ws>gtk</ws><arch>aarch64</arch></environment>
            <environment><os>win32</os><ws>win32</ws><arch>x86_64</arch></environment>
            <environment><os>macosx</os><ws>cocoa</ws><arch>x86_64</arch></environment>
            <environment><os>macosx</os><ws>cocoa</ws><arch>aarch64</arch></environment>
          </environments>
          <!-- A Maven location gives SWT no link to its native fragments; this feature supplies them. -->
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>dev.weir.platform</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.jspecify.jspecify</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
    </plugins>

    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-compiler-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <!-- Warnings come from javac, in releng/check-sources. -->
            <showWarnings>false</showWarnings>
            <compilerArgs><arg>-parameters</arg></compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <parameters>true</parameters>
            <proc>none</proc>
            <compilerArgs><arg>-Xlint:all,-classfile,-path</arg><arg>-Werror</arg></compilerArgs>
          </configuration>
        </plugin>
        <plugin><artifactId>maven-antrun-plugin</artifactId><version>3.1.0</version></plugin>
        <plugin><artifactId>maven-clean-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.6.1</version></plugin>
        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.4.2</version></plugin>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
        <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.3</version></plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
