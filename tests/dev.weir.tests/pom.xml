<?xml version="1.0" encoding="UTF-8"?>
<!-- Every test that needs no workbench. They run on the flat class path that the weir command uses. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.weir.tests</artifactId>
  <packaging>jar</packaging>

  <properties>
    <maven.test.redirectTestOutputToFile>true</maven.test.redirectTestOutputToFile>
    <weir.timeoutSeconds>1200</weir.timeoutSeconds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>weir-class-path</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${weir.headless}/weir.jar</systemPath>
    </dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-api</artifactId><version>5.13.4</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-params</artifactId><version>5.13.4</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-engine</artifactId><version>5.13.4</version></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId><version>1.13.4</version></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-commons</artifactId><version>1.13.4</version></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-engine</artifactId><version>1.13.4</version></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version></dependency>
    <dependency><groupId>com.code-intelligence</groupId><artifactId>jazzer-junit</artifactId><version>0.30.0</version></dependency>
  </dependencies>

  <build>
    <sourceDirectory>none</sourceDirectory>
    <testSourceDirectory>src</testSourceDirectory>
    <testResources>
      <testResource><directory>resources</directory></testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <includes><include>**/*Test.java</include><include>**/*Tests.java</include><include>**/*Properties.java</include></includes>
          <argLine>${weir.test.options} -XX:+EnableDynamicAgentLoading</argLine>
          <useManifestOnlyJar>false</useManifestOnlyJar>
          <failIfNoTests>true</failIfNoTests>
          <forkCount>2</forkCount>
          <runOrder>alphabetical</runOrder>
          <forkedProcessTimeoutInSeconds>${weir.timeoutSeconds}</forkedProcessTimeoutInSeconds>
          <systemPropertyVariables>
            <weir.root>${weir.root}</weir.root>
            <weir.plugins>${weir.headless}/plugins</weir.plugins>
            <jqwik.database>${project.build.directory}/jqwik-database-${surefire.forkNumber}</jqwik.database>
            <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
    </plugins>
  </build>
</project>
