package dev.weir.engine;

/**
 * Is told when a statement starts and ends a piece of work: testing its filter, taking an event, or acting on a timer.
 * Its listeners are called in between. Calls come in pairs, and do not nest.
 */
public interface StatementProbe {
    void enter(String statement);

    void exit(String statement);
}
