<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="dev.weir.workbench"><category name="weir"/></feature>
  <category-def name="weir" label="Weir"/>
</site>
