package dev.weir.ide.design;

import dev.weir.epn.syntax.NetworkSyntax;

/** What a node is to the eye. Each role has its own icon. */
public enum Role {
    INPUT("Input adapter"),
    OUTPUT("Output adapter"),
    CHANNEL("Channel"),
    QUEUE("Queued channel"),
    PROCESSOR("Processor"),
    POJO("POJO"),
    /** Named by a connection, and declared nowhere. */
    UNDECLARED("Undeclared node");

    private final String label;

    Role(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Whether such a node passes events on, and so can be put into a connection. */
    public boolean passesEventsOn() {
        return this == CHANNEL || this == QUEUE || this == PROCESSOR;
    }

    public static Role of(NetworkSyntax.Node node) {
        return switch (node.kind()) {
            case ADAPTER -> node.emits().isEmpty() ? OUTPUT : INPUT;
            case CHANNEL -> node.setting("capacity").isPresent() ? QUEUE : CHANNEL;
            case PROCESSOR -> PROCESSOR;
            case POJO -> POJO;
        };
    }
}
