<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.mapwright.feature" label="Mapwright" provider-name="Mapwright" version="0.1.0.qualifier">
  <description>The mapping language, the generators and the runtime.</description>
  <plugin id="org.mapwright.model" version="0.0.0"/>
  <plugin id="org.mapwright.runtime" version="0.0.0"/>
  <plugin id="org.mapwright.matching" version="0.0.0"/>
  <plugin id="org.mapwright.connectors" version="0.0.0"/>
  <plugin id="org.mapwright.console" version="0.0.0"/>
  <plugin id="org.mapwright.language" version="0.0.0"/>
  <plugin id="org.mapwright.language.ide" version="0.0.0"/>
  <plugin id="org.mapwright.generator" version="0.0.0"/>
  <plugin id="org.mapwright.discovery" version="0.0.0"/>
  <plugin id="org.mapwright.diagram" version="0.0.0"/>
  <plugin id="org.mapwright.project" version="0.0.0"/>
  <plugin id="org.mapwright.cli" version="0.0.0"/>
</feature>
