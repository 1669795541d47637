/** Weir's adapters as Flink's sources and sinks. */
package dev.weir.flink.connector;
