package dev.weir.plan;

/** One item of a {@code set} clause. Items run in order, and each sees the effect of those before it. */
public sealed interface Assignment extends Node {
    Expr value();

    record ToColumn(int column, Expr value) implements Assignment {}

    record ToVariable(String variable, Expr value) implements Assignment {}
}
