<?xml version="1.0" encoding="UTF-8"?>
<!--
  Weir's operators for Apache Flink. This is a plain jar and no bundle, so that Flink is on no other class path.
  It is laid out beside the headless product's plugins/: flink/lib has Flink, and flink/job what a job jar brings.
-->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>weir-flink</artifactId>
  <packaging>jar</packaging>

  <properties>
    <flink.version>2.2.1</flink.version>
    <maven.test.redirectTestOutputToFile>true</maven.test.redirectTestOutputToFile>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.weir</groupId>
      <artifactId>weir-class-path</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${weir.headless}/weir.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId><artifactId>flink-connector-kafka</artifactId><version>5.0.0-2.2</version>
      <!-- Kafka's client and Jackson are among Weir's own libraries. -->
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>

    <!-- What a cluster has already. -->
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-clients</artifactId><version>${flink.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-streaming-java</artifactId><version>${flink.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-connector-base</artifactId><version>${flink.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-connector-files</artifactId><version>${flink.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.18.0</version><scope>provided</scope></dependency>

    <!-- A JobManager that takes jars over REST, and Flink SQL for the benchmark. -->
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-runtime-web</artifactId><version>${flink.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-table-api-java-bridge</artifactId><version>${flink.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-table-runtime</artifactId><version>${flink.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-table-planner-loader</artifactId><version>${flink.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-cep</artifactId><version>${flink.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.13.4</version><scope>test</scope></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId><version>1.13.4</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <testSourceDirectory>test</testSourceDirectory>
    <testResources>
      <testResource><directory>resources</directory></testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The Kafka broker and a few other fixtures are those of the headless tests. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots><root>${basedir}/test</root><root>${weir.root}/tests/dev.weir.tests/src</root></compileSourceRoots>
              <testIncludes><include>dev/weir/flink/**</include><include>**/SendsAndSteps.java</include><include>**/RandomScenarios.java</include></testIncludes>
              <implicit>class</implicit>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The tests run the laid-out jars, so these come first. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <phase>process-classes</phase>
            <configuration><outputDirectory>${weir.headless}/flink/job</outputDirectory></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>flink</id>
            <phase>process-classes</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>provided</includeScope>
              <excludeArtifactIds>slf4j-api,jsr305</excludeArtifactIds>
              <outputDirectory>${weir.headless}/flink/lib</outputDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
          <execution>
            <id>connectors</id>
            <phase>process-classes</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${weir.headless}/flink/job</outputDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
          <execution>
            <id>shipped</id>
            <phase>process-resources</phase>
            <goals><goal>list</goal></goals>
            <configuration>
              <includeScope>compile</includeScope>
              <excludeArtifactIds>slf4j-api,jsr305</excludeArtifactIds>
              <outputFile>${project.build.directory}/shipped.txt</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>class-path</id>
            <phase>test-compile</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration><outputFile>${project.build.directory}/class-path</outputFile></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>licences</id>
            <phase>process-classes</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <java sourcefile="${weir.root}/releng/tools/Licences.java" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${project.build.directory}/shipped.txt"/>
                  <arg file="${settings.localRepository}"/>
                  <arg file="${weir.headless}/flink/THIRD-PARTY.md"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${weir.test.options}</argLine>
          <useManifestOnlyJar>false</useManifestOnlyJar>
          <failIfNoTests>true</failIfNoTests>
          <runOrder>alphabetical</runOrder>
          <systemPropertyVariables>
            <weir.root>${weir.root}</weir.root>
            <weir.plugins>${weir.headless}/plugins</weir.plugins>
            <org.slf4j.simpleLogger.defaultLogLevel>warn</org.slf4j.simpleLogger.defaultLogLevel>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
