package dev.weir.epn.syntax;

import java.util.Locale;

/** The kinds of node that a network declares. */
public enum NodeKind {
    ADAPTER,
    CHANNEL,
    PROCESSOR,
    POJO;

    /** The word that declares such a node. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }
}
