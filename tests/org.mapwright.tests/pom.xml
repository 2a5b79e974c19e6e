<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mapwright</groupId>
    <artifactId>mapwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.mapwright.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <properties>
    <mw.tests>true</mw.tests>
  </properties>
  <!-- These tests run on a plain class path, as the command line does. -->
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <executions>
          <execution>
            <id>plain</id>
            <phase>integration-test</phase>
            <goals><goal>test</goal></goals>
            <configuration>
              <testClassesDirectory>${project.build.outputDirectory}</testClassesDirectory>
              <failIfNoTests>true</failIfNoTests>
              <!-- With one compiler, Java keeps 48 MB for code, which the tests' many engines fill. -->
              <argLine>-Xmx2g -Xss64m -XX:+UseParallelGC -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m</argLine>
              <systemPropertyVariables>
                <mapwright.root>${mw.root}</mapwright.root>
                <mapwright.shared>${mw.root}/../shared</mapwright.shared>
                <mapwright.cache>${project.build.directory}/cache</mapwright.cache>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration><skip>true</skip></configuration>
      </plugin>
    </plugins>
  </build>
</project>
