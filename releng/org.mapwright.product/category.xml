<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="mapwright" label="Mapwright"/>
  <feature id="org.mapwright.workbench.feature"><category name="mapwright"/></feature>
  <feature id="org.mapwright.sirius.feature"><category name="mapwright"/></feature>
</site>
