package dev.weir.adapters.jdbc;

import java.io.IOException;
import java.sql.BatchUpdateException;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLRecoverableException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Tells from an SQLSTATE whose fault a failure is, and so whether to wait, to give a row up or to refuse to start. */
final class Failures {
    /** Truncation, cardinality, data, constraints, a view's check, a trigger's refusal, and a limit on size. */
    private static final Set<String> ROW_CLASSES = Set.of("01", "21", "22", "23", "44", "45", "P0", "54");

    /** Faults of a row that have no state of their own, in MariaDB: no default, a packet too large, no partition. */
    private static final Set<Integer> ROW_CODES = Set.of(1364, 1153, 1526);

    /** Oracle's for a value that is too large for its column, which has a state for many unrelated things. */
    private static final Set<Integer> ORACLE_ROW_CODES = Set.of(1461, 1407, 12899);

    private static final Pattern TLS = Pattern.compile("(?i)ssl|tls|certificate|verif");
    private static final int H2_CONNECTION_BROKEN = 90067;
    private static final int MARIADB_SHUTTING_DOWN = 1927;

    private Failures() {}

    /** Whether the database cannot be reached now, as opposed to refusing this client. */
    static boolean isAway(SQLException failure) {
        String state = state(failure);
        boolean refused = state.equals("08004") || isAboutCertificates(failure);
        return !refused
                && (state.startsWith("08")
                        || state.startsWith("57P")
                        || state.equals("53300")
                        || failure instanceof SQLRecoverableException
                        || failure.getErrorCode() == H2_CONNECTION_BROKEN
                        || failure.getErrorCode() == MARIADB_SHUTTING_DOWN);
    }

    /** Drivers give these the state of a broken connection, and have no cause to show when a name does not match. */
    private static boolean isAboutCertificates(SQLException failure) {
        boolean broken =
                causes(failure).anyMatch(cause -> cause instanceof IOException && !(cause instanceof SSLException));
        return !broken
                && causes(failure)
                        .anyMatch(cause -> TLS.matcher(cause.toString()).find());
    }

    /** Whether a transaction lost against another, and may win next time. */
    static boolean isConflict(SQLException failure) {
        return state(failure).startsWith("40");
    }

    /** Whether the database would refuse the same values again, and take others. */
    static boolean isAboutRow(SQLException failure) {
        SQLException cause = specific(failure);
        String state = state(cause);
        return cause instanceof SQLDataException
                || cause instanceof SQLIntegrityConstraintViolationException
                || state.length() >= 2 && ROW_CLASSES.contains(state.substring(0, 2))
                || (state.equals("72000") ? ORACLE_ROW_CODES : ROW_CODES).contains(cause.getErrorCode());
    }

    /** The database's own words, as one sentence on one line. */
    static String text(SQLException failure) {
        String text = Objects.requireNonNullElse(specific(failure).getMessage(), failure.toString())
                .replaceFirst("(?s); SQL statement:.*", "")
                .replaceFirst("^(ERROR: |FATAL: |\\(conn=\\d+\\) )", "")
                .replaceAll("\\s+", " ")
                .strip();
        return text.endsWith(".") ? text : text + ".";
    }

    /** A batch's failure only wraps that of its statement. */
    private static SQLException specific(SQLException failure) {
        if (failure instanceof BatchUpdateException && failure.getNextException() != null) {
            return failure.getNextException();
        }
        return failure instanceof BatchUpdateException && failure.getCause() instanceof SQLException cause
                ? specific(cause)
                : failure;
    }

    private static String state(SQLException failure) {
        return Objects.requireNonNullElse(specific(failure).getSQLState(), "");
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(10);
    }
}
