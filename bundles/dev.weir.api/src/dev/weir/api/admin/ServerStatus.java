package dev.weir.api.admin;

/** The server itself. */
public record ServerStatus(String version, long pid, long startedMs, long heapUsedBytes, long heapMaxBytes) {}
