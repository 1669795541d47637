package dev.weir.differential;

import java.util.List;

/**
 * What a select reads.
 *
 * @param from the text after {@code from}
 * @param prefixes how to reach each event's properties
 * @param conditions what the {@code where} clause must say
 * @param inOrder whether the language fixes the order of rows that arrive together
 */
record Source(String from, List<String> prefixes, List<String> conditions, boolean inOrder) {

    static Source stream(String from) {
        return new Source(from, List.of(""), List.of(), true);
    }

    static Source aliased(String from, String alias) {
        return new Source(from + " as " + alias, List.of(alias + "."), List.of(), true);
    }
}
