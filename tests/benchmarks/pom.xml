<?xml version="1.0" encoding="UTF-8"?>
<!-- Weir beside its peers. Esper is under the GPL: it is a dependency of this module alone, which is never shipped. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>dev.weir.benchmarks</artifactId>
  <packaging>jar</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>weir-class-path</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${weir.headless}/weir.jar</systemPath>
    </dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>com.espertech</groupId><artifactId>esper-compiler</artifactId><version>9.0.0</version></dependency>
    <dependency><groupId>com.espertech</groupId><artifactId>esper-runtime</artifactId><version>9.0.0</version></dependency>
    <dependency>
      <groupId>io.siddhi</groupId><artifactId>siddhi-core</artifactId><version>5.1.30</version>
      <exclusions>
        <!-- OSGi repackagings that Siddhi takes from WSO2's own repository. -->
        <exclusion><groupId>org.wso2.orbit.com.lmax</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.wso2.orbit.javax.xml.bind</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.eclipse.osgi</groupId><artifactId>*</artifactId></exclusion>
        <!-- Unused here, and its POM names further repositories. -->
        <exclusion><groupId>com.sun.xml.bind</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- The upstream of the excluded WSO2 disruptor. -->
    <dependency><groupId>com.univocity</groupId><artifactId>univocity-parsers</artifactId><version>2.9.1</version></dependency>
    <dependency><groupId>com.lmax</groupId><artifactId>disruptor</artifactId><version>3.4.2</version></dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <resources>
      <resource><directory>resources</directory></resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/class-path</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
