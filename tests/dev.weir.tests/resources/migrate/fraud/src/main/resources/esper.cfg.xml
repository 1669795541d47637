<?xml version="1.0" encoding="UTF-8"?>
<esper-configuration xmlns="http://www.espertech.com/schema/esper">
  <common>
    <event-type name="Payment" class="com.shop.Payment"/>
    <event-type name="Visit">
      <java-util-map>
        <map-property name="account" class="java.lang.String"/>
      </java-util-map>
    </event-type>
    <event-type name="Login">
      <java-util-map supertype-names="Visit">
        <map-property name="ok" class="boolean"/>
        <map-property name="order" class="int"/>
      </java-util-map>
    </event-type>
    <auto-import import-name="java.util.Objects"/>
    <variable name="floor" type="double" initialization-value="100" constant="true"/>
    <variable name="desk" type="string" initialization-value="Ann's"/>
  </common>
  <compiler>
    <plugin-singlerow-function name="risk" function-class="com.shop.Scores" function-method="of"/>
    <stream-selection>
      <stream-selector value="irstream"/>
    </stream-selection>
  </compiler>
  <runtime>
    <threading>
      <internal-timer enabled="false" msec-resolution="100"/>
    </threading>
    <execution prioritized="true"/>
  </runtime>
</esper-configuration>
