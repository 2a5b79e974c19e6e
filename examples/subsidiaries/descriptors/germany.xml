<?xml version="1.0" encoding="UTF-8"?>
<!-- One SAP list for each month. -->
<source file="sap_de_*.txt" encoding="windows-1252">
  <field target="company" value="DE"/>
  <field source="Beleg" target="document" type="str" regexp="/^[0-9]{10}$/"/>
  <field source="Material" target="some_part" type="str"/>
  <field source="Belegdatum" target="some_date" type="date" rexexp="/^[0-9]{8}$/" format="sapGerDate"/>
  <field source="Lieferdatum" target="delivered" type="date" format="sapGerDate"/>
  <field source="Nettowert" target="some_price" type="float" format="sapGerFloat"/>
  <field source="Währung" target="currency" type="str" regexp="[A-Z]{3}"/>
</source>
