package dev.weir.engine.eval;

/** A compiled condition. Null counts as false. */
@FunctionalInterface
public interface Condition {
    Condition ALWAYS = frame -> true;

    boolean test(Frame frame);
}
