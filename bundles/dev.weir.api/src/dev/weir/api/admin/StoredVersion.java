package dev.weir.api.admin;

/** A version of an application that the server keeps, and can roll back to. */
public record StoredVersion(int version, long deployedMs, boolean current) {}
