package dev.weir.benchmarks;

import java.util.Locale;

/** Who runs a workload. Plain, hand-written Java stands for the limit. */
public enum Rival {
    WEIR,
    ESPER,
    SIDDHI,
    PLAIN;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
