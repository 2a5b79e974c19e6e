<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.mapwright.sirius.feature" label="Mapwright Sirius Viewpoint" provider-name="Mapwright" version="0.1.0.qualifier">
  <description>Diagrams and a table of maps, for an Eclipse that has Sirius Desktop with AQL.</description>
  <includes id="org.mapwright.workbench.feature" version="0.0.0"/>
  <plugin id="org.mapwright.sirius" version="0.0.0"/>
</feature>
