<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mapwright</groupId>
    <artifactId>mapwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.mapwright.workbench</artifactId>
  <packaging>eclipse-plugin</packaging>
  <build>
    <plugins>
      <!-- The first screen offers the examples, without what running them leaves behind. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <id>examples</id>
            <phase>prepare-package</phase>
            <goals><goal>copy-resources</goal></goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/examples</outputDirectory>
              <resources>
                <resource>
                  <directory>${mw.root}/examples</directory>
                  <excludes>
                    <!-- It runs only together with another project. -->
                    <exclude>pension-takeover/**</exclude>
                    <exclude>*/out*/**</exclude>
                    <exclude>*/keys/**</exclude>
                    <exclude>*/runs/**</exclude>
                    <exclude>**/.*/**</exclude>
                  </excludes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
