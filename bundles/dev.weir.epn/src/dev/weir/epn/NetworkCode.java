package dev.weir.epn;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.Severity;
import dev.weir.epl.SourceFile;

/** What can be wrong with a network. The names are stable. */
public enum NetworkCode {
    NETWORK_SYNTAX,
    SEVERAL_NETWORKS,
    DUPLICATE_NODE,
    UNKNOWN_NODE,
    UNKNOWN_ADAPTER,
    UNKNOWN_DATABASE,
    UNKNOWN_POJO,
    INVALID_POJO,
    MISSING_FILE,
    INVALID_IMPORT,
    UNKNOWN_EMITTED_TYPE,
    MISSING_EMITS,
    UNKNOWN_SETTING,
    DUPLICATE_SETTING,
    MISSING_SETTING,
    INVALID_SETTING,
    UNKNOWN_OUTPUT,
    CANNOT_SEND,
    CANNOT_RECEIVE,
    TYPE_NOT_ACCEPTED,
    SYNCHRONOUS_CYCLE,
    DUPLICATE_CONNECTION,
    INVALID_BUDGET,
    UNCONNECTED_NODE,
    NOTHING_FLOWS,
    SECRET_IN_FILE,
    UNSAFE_PARTITIONS,
    FILE_NOT_DEPLOYED,
    QUEUE_IGNORED;

    public Severity severity() {
        return switch (this) {
            case UNCONNECTED_NODE,
                    NOTHING_FLOWS,
                    SECRET_IN_FILE,
                    DUPLICATE_CONNECTION,
                    UNSAFE_PARTITIONS,
                    FILE_NOT_DEPLOYED,
                    QUEUE_IGNORED -> Severity.WARNING;
            default -> Severity.ERROR;
        };
    }

    public Diagnostic at(SourceFile file, Range range, String message) {
        return Diagnostic.of(file, range, severity(), name(), message);
    }
}
