/**
 * Works out how a module can be spread over engines that share nothing, and still give the rows of one. {@link
 * dev.weir.plan.partition.Partitioning} is the way in. The proofs err on the side of doubt.
 */
package dev.weir.plan.partition;
