package dev.weir.latency;

/** The latency that a path has to stay under, at a percentile such as 99.9. */
public record Budget(String from, String to, double percentile, long limitNs) {}
