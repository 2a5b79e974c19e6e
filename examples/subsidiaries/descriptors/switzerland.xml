<?xml version="1.0" encoding="UTF-8"?>
<!-- A workbook that is kept by hand. It has no delivery dates, and names only foreign currencies. -->
<source file="ventes_ch.xlsx" sheet="Ventes">
  <field target="company" value="CH"/>
  <field source="Facture" target="document" type="str"/>
  <field source="Article" target="some_part" type="str"/>
  <field source="Date" target="some_date" type="date" format="dd.MM.yyyy"/>
  <field source="Montant" target="some_price" type="float" format="#'##0.00"/>
  <field source="Devise" target="currency" type="str" value="CHF"/>
</source>
