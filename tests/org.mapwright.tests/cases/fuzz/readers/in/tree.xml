<?xml version="1.0" encoding="UTF-8"?>
<Items>
  <Item no="x1"><Sum><Net>1.50</Net></Sum><day>2024-01-31</day></Item>
  <Item no="x&amp;2"><Sum><Net><![CDATA[2]]></Net></Sum></Item>
</Items>
