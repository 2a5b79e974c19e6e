<s:shop xmlns:s="urn:shop">
  <s:customer id="001">
    <s:orders><s:order>1.50</s:order><s:order>2</s:order></s:orders>
    <s:person><s:name>Zo&#235; &amp; Co</s:name></s:person>
  </s:customer>
  <s:customer id="002">
    <s:person><s:name>Bob</s:name></s:person>
    <s:orders><s:order>1</s:order><s:order>12x</s:order></s:orders>
  </s:customer>
</s:shop>
