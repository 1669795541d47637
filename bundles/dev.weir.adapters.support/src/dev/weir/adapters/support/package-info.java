/** What Weir's own adapters share: batches, dead letters, messages, sockets, outages and TLS. */
package dev.weir.adapters.support;
