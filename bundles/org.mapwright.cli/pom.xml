<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mapwright</groupId>
    <artifactId>mapwright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.mapwright.cli</artifactId>
  <packaging>eclipse-plugin</packaging>
  <!-- Also builds target/dist, the CLI without OSGi, from the very jars that Tycho resolved. -->
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <!-- Otherwise Maven also follows the POMs and adds a second, older Guava. -->
              <excludeTransitive>true</excludeTransitive>
              <stripVersion>true</stripVersion>
              <overWriteSnapshots>true</overWriteSnapshots>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <delete file="target/all.zip"/>
                <zip destfile="target/all.zip" compress="false" duplicate="preserve">
                  <zipgroupfileset dir="target/dependency" excludes="*duckdb*"/>
                </zip>
                <!-- Each EMF jar has its own plugin.properties, and EMF needs the keys of all. -->
                <concat destfile="target/merged/plugin.properties" fixlastline="true" encoding="ISO-8859-1" outputencoding="ISO-8859-1">
                  <zipentry zipfile="target/dependency/org.eclipse.emf.common.jar" name="plugin.properties"/>
                  <zipentry zipfile="target/dependency/org.eclipse.emf.ecore.jar" name="plugin.properties"/>
                  <zipentry zipfile="target/dependency/org.eclipse.emf.ecore.xmi.jar" name="plugin.properties"/>
                </concat>
                <!-- META-INF is left out: AppCDS skips the classes of signed jars. -->
                <jar destfile="target/dist/lib/mapwright.jar" duplicate="preserve" level="1">
                  <fileset dir="target/merged"/>
                  <fileset dir="target/classes"/>
                  <zipfileset src="target/all.zip" excludes="META-INF/**,plugin.properties,**/module-info.class"/>
                  <zipfileset src="target/dependency/duckdb_jdbc.jar" includes="org/**"/>
                  <zipfileset src="target/all.zip" includes="META-INF/services/org.slf4j.*,META-INF/services/org.eclipse.jetty.*"/>
                  <manifest>
                    <attribute name="Main-Class" value="org.mapwright.cli.Main"/>
                    <attribute name="Implementation-Version" value="${unqualifiedVersion}"/>
                  </manifest>
                </jar>
                <!-- Beside the jar, DuckDB's library is loaded at once; inside, each run would unpack it. -->
                <unzip src="target/dependency/duckdb_jdbc.jar" dest="target/dist/lib" overwrite="false">
                  <patternset includes="libduckdb_java*"/>
                </unzip>
                <copy todir="target/dist/bin" file="bin/mapwright"/>
                <chmod file="target/dist/bin/mapwright" perm="755"/>
                <!-- One small run records the classes for class data sharing, which halves the start. -->
                <delete dir="target/training"/>
                <copy todir="target/training/starter">
                  <fileset dir="${mw.root}/bundles/org.mapwright.project/src/org/mapwright/project/starter" excludes="runs/**"/>
                </copy>
                <copy todir="target/training/starter" file="bin/training.mw"/>
                <delete file="target/dist/lib/mapwright.jsa"/>
                <java jar="target/dist/lib/mapwright.jar" fork="true" failonerror="true" outputproperty="ignored" logError="true">
                  <jvmarg value="-XX:DumpLoadedClassList=${project.build.directory}/training/classes"/>
                  <jvmarg value="-Dmapwright.cache=${project.build.directory}/training/cache"/>
                  <jvmarg line="-XX:+UseParallelGC -XX:TieredStopAtLevel=1 -Xlog:disable"/>
                  <arg line="run --chain"/>
                  <arg value="${project.build.directory}/training/starter"/>
                </java>
                <!-- An archive made from a list also takes picocli, whose classes are too old for one made at the run's exit. -->
                <java jar="target/dist/lib/mapwright.jar" fork="true" failonerror="true" outputproperty="ignored" logError="true">
                  <jvmarg value="-XX:SharedClassListFile=${project.build.directory}/training/classes"/>
                  <jvmarg value="-XX:SharedArchiveFile=${project.build.directory}/dist/lib/mapwright.jsa"/>
                  <jvmarg line="-Xshare:dump -XX:+UseParallelGC -Xlog:disable"/>
                </java>
                <touch file="target/dist/built"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
