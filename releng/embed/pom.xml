<?xml version="1.0" encoding="UTF-8"?>
<!--
  The engine as one ordinary jar. It has no parent, because a user's build reads this file as it is, and it compiles the
  bundles' sources again, which proves the dependencies complete. releng/install-embed first generates the parser.
-->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.weir</groupId>
  <artifactId>weir-embed</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <name>Weir Embed</name>
  <description>Runs EPL rules inside a Java program.</description>

  <properties>
    <maven.compiler.release>21</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <bundles>${project.basedir}/../../bundles</bundles>
  </properties>

  <!-- The versions are those of releng/weir.target. -->
  <dependencies>
    <dependency>
      <groupId>org.eclipse.xtext</groupId><artifactId>org.eclipse.xtext</artifactId><version>2.43.0</version>
      <!-- The EMF that it names asks for version ranges, which slow every build down. -->
      <exclusions><exclusion><groupId>org.eclipse.emf</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.common</artifactId><version>2.45.0</version></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore</artifactId><version>2.42.0</version></dependency>
    <dependency><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore.xmi</artifactId><version>2.40.0</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>9.9.1</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-commons</artifactId><version>9.9.1</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-core</artifactId><version>2.22.4</version></dependency>
    <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>2.10</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-api</artifactId><version>5.13.4</version><optional>true</optional></dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <resources>
      <resource><directory>${bundles}/dev.weir.epl/src</directory><includes><include>**/*.txt</include></includes></resource>
      <resource><directory>${bundles}/dev.weir.epl/src-gen</directory><includes><include>**/*.xtextbin</include></includes></resource>
      <resource><directory>${bundles}/dev.weir.epl/src-gen</directory><includes><include>**/*.tokens</include></includes></resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals><goal>add-source</goal></goals>
            <configuration>
              <sources>
                <source>${bundles}/dev.weir.api/src</source>
                <source>${bundles}/dev.weir.plan/src</source>
                <source>${bundles}/dev.weir.project/src</source>
                <source>${bundles}/dev.weir.epl/src</source>
                <source>${bundles}/dev.weir.engine/src</source>
                <source>${bundles}/dev.weir.formats/src</source>
                <source>${bundles}/dev.weir.embed/src</source>
                <source>${bundles}/dev.weir.epl/src-gen</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration><parameters>true</parameters><proc>none</proc></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <archive><manifestEntries><Automatic-Module-Name>dev.weir.embed</Automatic-Module-Name></manifestEntries></archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions><execution><goals><goal>jar-no-fork</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.2</version>
        <configuration>
          <sourceFileIncludes>
            <include>dev/weir/api/*.java</include>
            <include>dev/weir/embed/*.java</include>
            <include>dev/weir/embed/junit/*.java</include>
            <include>dev/weir/embed/scenario/*.java</include>
            <include>dev/weir/engine/*.java</include>
          </sourceFileIncludes>
          <!-- On the class path: an automatic module is documented as if it read java.base alone. -->
          <legacyMode>true</legacyMode>
          <doclint>all,-missing</doclint>
          <detectJavaApiLink>false</detectJavaApiLink>
          <quiet>true</quiet>
        </configuration>
        <executions><execution><goals><goal>jar</goal></goals></execution></executions>
      </plugin>
      <plugin><artifactId>maven-clean-plugin</artifactId><version>3.2.0</version></plugin>
      <plugin><artifactId>maven-install-plugin</artifactId><version>3.1.4</version></plugin>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.3</version></plugin>
    </plugins>
  </build>
</project>
