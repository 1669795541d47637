/** The hook through which other tools receive Weir's latency measurements. */
package dev.weir.api.probe;
