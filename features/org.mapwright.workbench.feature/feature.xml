<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.mapwright.workbench.feature" label="Mapwright Workbench" provider-name="Mapwright" version="0.1.0.qualifier">
  <description>The map editor, the mapping table and the views, for any Eclipse IDE.</description>
  <includes id="org.mapwright.feature" version="0.0.0"/>
  <plugin id="org.mapwright.workbench" version="0.0.0"/>
</feature>
