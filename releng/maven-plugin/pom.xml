<?xml version="1.0" encoding="UTF-8"?>
<!-- It has no parent, as users' builds read this file and have none of ours. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.mapwright</groupId>
  <artifactId>mapwright-maven-plugin</artifactId>
  <version>0.1.0</version>
  <packaging>maven-plugin</packaging>
  <name>Mapwright Maven Plugin</name>
  <description>Checks and tests Mapwright's maps, and generates their engines.</description>
  <licenses>
    <license><name>Apache-2.0</name></license>
  </licenses>
  <prerequisites><maven>3.6.3</maven></prerequisites>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <!-- For its native library. Keep the version equal to that in mapwright.target. -->
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>2.0.0.1</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>3.9.16</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.15.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.15.2</version>
        <configuration><goalPrefix>mapwright</goalPrefix></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration><forceCreation>true</forceCreation></configuration>
      </plugin>
      <!-- The command line goes into the plugin's jar, so that a build needs no installed Mapwright. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <zip destfile="target/${project.build.finalName}.jar" update="true" level="1">
                  <zipfileset src="../../bundles/org.mapwright.cli/target/dist/lib/mapwright.jar" excludes="META-INF/MANIFEST.MF"/>
                </zip>
                <checksum file="target/${project.build.finalName}.jar" algorithm="SHA-1" fileext=".sha1" forceoverwrite="true"/>
                <checksum file="pom.xml" todir="target" algorithm="SHA-1" fileext=".sha1" forceoverwrite="true"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
