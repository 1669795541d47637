package dev.weir.api.admin;

/** How many events went from one node to another. */
public record ConnectionStatus(String from, String to, long events) {}
