package dev.weir.network;

/**
 * A database was away for longer than a stop, a recovery or a back-fill can wait. The record that asked is left half
 * played, so the graph must be given up; the journal still has the record. It is an error so that no rule catches it.
 */
final class Unanswered extends Error {
    private static final long serialVersionUID = 1L;

    Unanswered(String database) {
        super("the rules wait for an answer from '" + database + "', which is away. Nothing is lost; try again when it"
                + " is back.");
    }
}
