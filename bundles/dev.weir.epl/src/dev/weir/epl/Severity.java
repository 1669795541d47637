package dev.weir.epl;

import java.util.Locale;

/** How much a {@link Diagnostic} matters. Only an error stops a deployment. */
public enum Severity {
    ERROR,
    WARNING,
    HINT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
