package dev.weir.plan;

/** Null sorts before every other value. */
public record SortKey(Expr value, boolean descending) implements Node {}
