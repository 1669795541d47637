package dev.weir.api.admin;

/**
 * Where appended events went.
 *
 * @param first the number of the first
 * @param version the number after the last, which is the version to expect next
 * @param repeated whether an earlier request with the same idempotency key had appended them
 */
public record AppendResult(long first, long version, boolean repeated) {}
