<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gauntlet</groupId>
    <artifactId>gauntlet-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gauntlet-checkstyle</artifactId>
  <packaging>pom</packaging>
  <description>Runs Checkstyle on all sources. As a module of its own, it runs while the others compile</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>${project.basedir}/checkstyle.xml</configLocation>
          <sourceDirectories><directory>${project.basedir}/..</directory></sourceDirectories>
          <includes>*/src/**/*.java,harness/*/src/**/*.java,problems/**/*.java,docs/**/*.java,solutions/*/accepted/*.java,solutions/*/borderline/*.java,solutions/*/wrong_answer/*.java,solutions/*/run_time_error/*.java,solutions/*/*_limit_exceeded/*.java</includes>
          <excludes>**/src/test/resources/release/**,**/src/test/resources/classes/**</excludes>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals><goal>check</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
