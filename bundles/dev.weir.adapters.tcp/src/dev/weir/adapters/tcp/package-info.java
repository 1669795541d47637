/** Events over TCP, as binary frames or as lines. */
package dev.weir.adapters.tcp;
