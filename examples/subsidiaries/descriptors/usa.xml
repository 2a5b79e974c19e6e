<?xml version="1.0" encoding="UTF-8"?>
<!-- A web shop's download. The map declares usDate. -->
<source file="us_shop.csv">
  <format name="usAmount" pattern="#,##0.00"/>
  <field target="company" value="US"/>
  <field source="Order #" target="document" type="str" regexp="/^so-[0-9]+$/i"/>
  <field source="SKU" target="some_part" type="str"/>
  <field source="Order Date" target="some_date" type="date" format="usDate"/>
  <field source="Shipped" target="delivered" type="date" format="usDate"/>
  <field source="Total" target="some_price" type="float" format="usAmount"/>
  <field target="currency" value="USD"/>
</source>
