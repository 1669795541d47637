/**
 * Works out how a module can be spread over engines that share nothing, and still give the rows of one. {@link
 * dev.weir.plan.partition.Partitioning} chooses the keys, and {@link dev.weir.plan.partition.Copies} judges one that a
 * user chose. The proofs err on the side of doubt.
 */
package dev.weir.plan.partition;
