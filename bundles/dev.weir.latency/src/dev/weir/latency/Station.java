package dev.weir.latency;

/**
 * A node, as a journey knows it.
 *
 * @param index its position in the network, counted from 0
 * @param queued whether time spent in it is time spent waiting in a queue
 */
public record Station(int index, String name, String kind, boolean queued) {}
