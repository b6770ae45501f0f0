<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gauntlet</groupId>
    <artifactId>gauntlet-harness</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gauntlet-engine</artifactId>
  <description>Loads problems, and compiles, runs, judges and stress-tests solutions in a sandbox</description>

  <dependencies>
    <dependency>
      <groupId>dev.gauntlet</groupId>
      <artifactId>gauntlet-input-format</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- These two are embedded as resources and only ever loaded inside the sandbox. -->
    <dependency>
      <groupId>dev.gauntlet</groupId>
      <artifactId>gauntlet-generators</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.gauntlet</groupId>
      <artifactId>gauntlet-guest</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-exec</artifactId>
      <version>1.6.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.11.1</version>
    </dependency>
    <!-- Marks what is stable. A compiler that lacks it warns at every use of the API. -->
    <dependency>
      <groupId>org.apiguardian</groupId>
      <artifactId>apiguardian-api</artifactId>
      <version>1.1.2</version>
    </dependency>
    <!-- Only dev.gauntlet.junit uses it, from a project that has JUnit already. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../generators/target</directory>
        <includes><include>generators.jar</include></includes>
        <targetPath>embedded</targetPath>
      </resource>
      <resource>
        <directory>../guest/target</directory>
        <includes><include>guest.jar</include></includes>
        <targetPath>embedded</targetPath>
      </resource>
      <!-- For the Java API. The command line reads the folder itself, and its jar leaves them out. -->
      <resource>
        <directory>../../problems</directory>
        <targetPath>embedded/problems</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- Shares test helpers. A test jar cannot be resolved in a build that skips the tests. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${project.basedir}/../input-format/src/test/java/dev/gauntlet/testing</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>launcher</id>
            <phase>process-classes</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>sh</executable>
              <arguments>
                <argument>src/main/c/build.sh</argument>
                <argument>${project.build.outputDirectory}/embedded</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
