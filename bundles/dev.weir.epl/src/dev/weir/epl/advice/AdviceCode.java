package dev.weir.epl.advice;

import dev.weir.epl.Severity;

/** The kinds of advice. The names are stable. A warning is probably a mistake; a hint may well be intended. */
public enum AdviceCode {
    WHERE_BELONGS_IN_FILTER(Severity.HINT),
    WHERE_AFTER_WINDOW(Severity.HINT),
    JOIN_WITHOUT_CONDITION(Severity.WARNING),
    JOIN_WITHOUT_INDEX(Severity.HINT),
    UNBOUNDED_STATE(Severity.WARNING),
    UNGUARDED_EVERY(Severity.WARNING),
    AGGREGATE_WITHOUT_WINDOW(Severity.HINT),
    COLUMN_OUTSIDE_GROUP_BY(Severity.WARNING),
    CONSTANT_COMPARISON(Severity.WARNING),
    UNUSED_STREAM(Severity.HINT),
    ORDER_BY_WITHOUT_EFFECT(Severity.WARNING),
    ENDLESS_LOOP(Severity.WARNING);

    private final Severity severity;

    AdviceCode(Severity severity) {
        this.severity = severity;
    }

    public Severity severity() {
        return severity;
    }
}
