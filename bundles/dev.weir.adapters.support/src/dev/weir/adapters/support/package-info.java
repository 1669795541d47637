/** What Weir's own adapters share: batches, dead letters, stopping, and TLS. */
package dev.weir.adapters.support;
