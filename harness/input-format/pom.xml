<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gauntlet</groupId>
    <artifactId>gauntlet-harness</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gauntlet-input-format</artifactId>
  <description>The JDK-only language that declares, validates, generates and shrinks inputs</description>
</project>
