/** Events from and to a broker of MQTT 3.1.1. */
package dev.weir.adapters.mqtt;
