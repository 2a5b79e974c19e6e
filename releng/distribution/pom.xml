<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mapwright</groupId>
    <artifactId>mapwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>mapwright-distribution</artifactId>
  <packaging>pom</packaging>
  <!-- The last module: it packs what the others have built, and then tries the archive as a user would. -->
  <properties>
    <skipTests>false</skipTests>
  </properties>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>assemble</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target><exec executable="${project.basedir}/assemble" failonerror="true"/></target>
            </configuration>
          </execution>
          <execution>
            <id>try</id>
            <phase>integration-test</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <skip>${skipTests}</skip>
              <target><exec executable="${project.basedir}/try" failonerror="true"/></target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
