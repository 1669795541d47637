<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.weir</groupId>
    <artifactId>weir-language-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../releng/language</relativePath>
  </parent>
  <artifactId>dev.weir.epn</artifactId>
  <packaging>eclipse-plugin</packaging>
</project>
