/** Measures each event's time from its source to its sink, and finds out what held the slow ones. */
package dev.weir.latency;
