<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="dev.weir.ui.latency.view" name="Latency" category="dev.weir.ui.views" icon="icons/latency.svg"
          class="dev.weir.ui.latency.LatencyView"/>
  </extension>
</plugin>
