<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.weir.runtime" label="Weir Runtime" version="0.1.0.qualifier" provider-name="Weir">
  <description>The command line, the engine and the server.</description>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.apache.aries.spifly.dynamic.bundle" version="0.0.0"/>
  <plugin id="slf4j.simple" version="0.0.0"/>
  <plugin id="org.apache.kafka.clients" version="0.0.0"/>
  <plugin id="lz4-java" version="0.0.0"/>
  <plugin id="com.github.luben.zstd-jni" version="0.0.0"/>
  <plugin id="org.xerial.snappy.snappy-java" version="0.0.0"/>
  <plugin id="org.eclipse.paho.client.mqttv3" version="0.0.0"/>
  <plugin id="com.zaxxer.HikariCP" version="0.0.0"/>
  <plugin id="com.h2database" version="0.0.0"/>
  <plugin id="org.postgresql.jdbc" version="0.0.0"/>
  <plugin id="mariadb-java-client" version="0.0.0"/>
  <plugin id="dev.weir.adapters.file" version="0.0.0"/>
  <plugin id="dev.weir.adapters.generator" version="0.0.0"/>
  <plugin id="dev.weir.adapters.http" version="0.0.0"/>
  <plugin id="dev.weir.adapters.support" version="0.0.0"/>
  <plugin id="dev.weir.adapters.syslog" version="0.0.0"/>
  <plugin id="dev.weir.adapters.tcp" version="0.0.0"/>
  <plugin id="dev.weir.api" version="0.0.0"/>
  <plugin id="dev.weir.cli" version="0.0.0"/>
  <plugin id="dev.weir.client" version="0.0.0"/>
  <plugin id="dev.weir.embed" version="0.0.0"/>
  <plugin id="dev.weir.engine" version="0.0.0"/>
  <plugin id="dev.weir.epl" version="0.0.0"/>
  <plugin id="dev.weir.epn" version="0.0.0"/>
  <plugin id="dev.weir.formats" version="0.0.0"/>
  <plugin id="dev.weir.ide" version="0.0.0"/>
  <plugin id="dev.weir.journal" version="0.0.0"/>
  <plugin id="dev.weir.latency" version="0.0.0"/>
  <plugin id="dev.weir.network" version="0.0.0"/>
  <plugin id="dev.weir.plan" version="0.0.0"/>
  <plugin id="dev.weir.project" version="0.0.0"/>
  <plugin id="dev.weir.server" version="0.0.0"/>
</feature>
