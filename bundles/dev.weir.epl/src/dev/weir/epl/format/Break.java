package dev.weir.epl.format;

/** A place where a line may be broken. Within one pair of brackets, earlier kinds are tried first. */
public enum Break {
    /** After a bracket whose content becomes an indented block. */
    OPEN(1),
    /** Before that bracket's partner. Breaks together with {@link #OPEN}. */
    CLOSE(0),
    /** After an annotation or a declared expression. */
    PREAMBLE(0),
    /** Before each of the inserts of a split, or the cases of a merge. */
    BRANCH(1),
    CLAUSE(0),
    SUBCLAUSE(1),
    /** Between the items of a block, which go one to a line. */
    ITEM(0),
    /** Between the items of a list, which fill each line. */
    LIST(1),
    ARROW(1),
    OR(1),
    AND(1),
    GUARD(1),
    /** Before an arithmetic operator; fills each line. */
    OPERATOR(1);

    private final int indent;

    Break(int indent) {
        this.indent = indent;
    }

    /** Levels by which the next line is indented, relative to the line that is being broken. */
    int indent() {
        return indent;
    }

    boolean fills() {
        return this == LIST || this == OPERATOR;
    }

    int priority() {
        return this == CLOSE ? OPEN.ordinal() : ordinal();
    }
}
