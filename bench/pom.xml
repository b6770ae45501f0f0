<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gauntlet</groupId>
    <artifactId>gauntlet-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gauntlet-bench</artifactId>
  <description>The benchmarks. Maven only lints them; bench/run runs them</description>
</project>
