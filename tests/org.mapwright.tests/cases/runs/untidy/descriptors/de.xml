<source file="de.csv">
  <field source="Name" target="name"/>
  <field source="Land" target="country" regexp="/[A-Z]/"/>
  <field source="Seit" target="since" type="date" format="sapGerDate"/>
</source>
