package dev.weir.epl;

/** A range in a named file. */
public record Location(String file, Range range) {}
