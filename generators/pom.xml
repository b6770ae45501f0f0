<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gauntlet</groupId>
    <artifactId>gauntlet-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gauntlet-generators</artifactId>
  <description>The JDK-only toolkit that problems' generators compile against</description>

  <build>
    <finalName>generators</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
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
