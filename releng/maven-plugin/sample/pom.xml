<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's build, whose maps are in src/main/mapwright. releng/distribution/try runs it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>migration</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>

  <pluginRepositories>
    <pluginRepository>
      <id>mapwright</id>
      <url>file://${env.MAPWRIGHT_HOME}/maven</url>
    </pluginRepository>
  </pluginRepositories>

  <build>
    <plugins>
      <plugin>
        <groupId>org.mapwright</groupId>
        <artifactId>mapwright-maven-plugin</artifactId>
        <version>0.1.0</version>
        <executions>
          <execution>
            <goals><goal>check</goal><goal>test</goal><goal>generate</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
