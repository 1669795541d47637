package dev.weir.epn;

import org.jspecify.annotations.Nullable;

/**
 * Whether a connection may be made.
 *
 * @param code null if it may
 * @param reason for the user; empty if it may
 */
public record Verdict(@Nullable NetworkCode code, String reason) {
    public static final Verdict ALLOWED = new Verdict(null, "");

    public boolean allowed() {
        return code == null;
    }
}
