/** Builds a Flink job from a network or a module, and starts it. */
package dev.weir.flink;
