package dev.weir.epl;

/** The codes of the EPL analyzer's diagnostics. Their names are stable. */
public enum EplCode {
    SYNTAX,
    RESERVED_WORD,
    INVALID_LITERAL,
    TOO_COMPLEX,
    NOT_SUPPORTED,
    UNKNOWN_EVENT_TYPE,
    UNKNOWN_PROPERTY,
    UNKNOWN_NAME,
    UNKNOWN_FUNCTION,
    UNKNOWN_METHOD,
    UNKNOWN_WINDOW,
    UNKNOWN_TYPE,
    UNKNOWN_STORE,
    UNKNOWN_VARIABLE,
    UNKNOWN_CONTEXT,

    AMBIGUOUS_NAME,
    DUPLICATE_NAME,
    TYPE_MISMATCH,
    WRONG_ARGUMENTS,
    CONSTANT_REQUIRED,
    OUT_OF_RANGE,
    MISPLACED_AGGREGATE,
    MISPLACED_EXPRESSION,
    MISPLACED_CLAUSE,
    NOT_GROUPED,
    WINDOW_REQUIRED,
    INVALID_WINDOW,
    INVALID_SELECT,
    INVALID_INSERT,
    INVALID_JOIN,
    INVALID_LOOKUP,
    INVALID_SUBQUERY,
    INVALID_PATTERN,
    INVALID_MATCH_RECOGNIZE,
    INVALID_SCHEDULE,
    INVALID_DECLARATION,
    INVALID_TABLE_USE,
    INVALID_ANNOTATION,
    WRONG_CONTEXT,
    READ_ONLY,
    MISSING_PARAMETER,
    INVALID_PARAMETER,
    FORBIDDEN_JAVA,
    MODULE_CYCLE,
    UNKNOWN_MODULE(Severity.WARNING),
    UNKNOWN_IMPORT(Severity.WARNING),
    UNKNOWN_ANNOTATION(Severity.WARNING),
    NO_EFFECT(Severity.WARNING),
    DUPLICATE_STATEMENT_NAME(Severity.WARNING);

    private final Severity severity;

    EplCode() {
        this(Severity.ERROR);
    }

    EplCode(Severity severity) {
        this.severity = severity;
    }

    public Severity severity() {
        return severity;
    }
}
