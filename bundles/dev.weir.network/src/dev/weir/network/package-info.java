/**
 * Runs a network's plan.
 *
 * <p>An {@link dev.weir.network.Application} lives from its first deployment until it is stopped. Each deployment
 * builds a new {@code Graph} of nodes; the adapters, the latency measurements and the followers carry over. A thread
 * takes events through the graph in a {@code Passage}, a batch at a time, and the {@code Gate} holds batches back
 * while one graph is exchanged for the next.
 *
 * <p>In a durable application, sources only hand records to the journal. The {@code Sequencer} gives each to the
 * graph's {@code Player} once it is on disk, and a {@code Recovery} does the same after a crash. What reaches a sink is
 * numbered by a {@code Delivery}.
 */
package dev.weir.network;
