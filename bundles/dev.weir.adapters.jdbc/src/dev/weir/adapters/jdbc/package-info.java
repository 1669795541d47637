/**
 * The {@code jdbc} adapter. {@link dev.weir.adapters.jdbc.TableWriter} queues events for a table, and
 * {@link dev.weir.adapters.jdbc.Queries} answers look-ups. Both get their connections from a
 * {@link dev.weir.adapters.jdbc.Database}, and wait for it while it is away.
 */
package dev.weir.adapters.jdbc;
