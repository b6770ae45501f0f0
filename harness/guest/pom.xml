<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gauntlet</groupId>
    <artifactId>gauntlet-harness</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gauntlet-guest</artifactId>
  <description>JDK-only code that runs inside the sandbox: the runner of a shared JVM, and the compile server</description>

  <build>
    <finalName>guest</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Nearly every JVM in a box opens this jar, and need not load an inflater to do so. -->
          <archive><compress>false</compress></archive>
        </configuration>
        <executions>
          <!-- The jar is made early, because the engine embeds it even in "mvn test". -->
          <execution>
            <id>default-jar</id>
            <phase>process-classes</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
