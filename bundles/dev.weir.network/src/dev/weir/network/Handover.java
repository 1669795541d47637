package dev.weir.network;

/** How the state gets from one graph to the next, in the steps at which a {@link Changeover} asks for it. */
interface Handover {
    /** Called once no event is on its way. */
    StateChanges transfer();

    /** The last step that may fail. */
    default void commit() {}

    /** Called before events flow again, whether or not the deployment was committed. */
    default void end() {}
}
