<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.weir.workbench" label="Weir IDE" version="0.1.0.qualifier" provider-name="Weir">
  <description>Editors for rules and networks, the network designer, and the server and latency views.</description>
  <includes id="dev.weir.runtime" version="0.0.0"/>
  <plugin id="dev.weir.ui.designer" version="0.0.0"/>
  <plugin id="dev.weir.ui.editor" version="0.0.0"/>
  <plugin id="dev.weir.ui.latency" version="0.0.0"/>
  <plugin id="dev.weir.ui.server" version="0.0.0"/>
</feature>
