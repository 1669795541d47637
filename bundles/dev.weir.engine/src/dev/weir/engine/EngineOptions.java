package dev.weir.engine;

import dev.weir.api.adapter.Lookups;
import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * How a plan is run.
 *
 * @param classes finds the project's event classes and functions
 * @param zone for crontab schedules and periods in months
 * @param rewrites whether common shapes are replaced with fused operators; the rows are the same either way
 * @param stepBudget how many inserted events one input may cause before the statement that feeds itself is stopped
 * @param lookups answers the {@code sql:} items of {@code from} clauses
 */
public record EngineOptions(
        ClassLoader classes,
        ZoneId zone,
        boolean rewrites,
        int stepBudget,
        FailureListener failures,
        Lookups lookups,
        AuditListener audit) {
    /** UTC, with rewrites, a budget of a million steps, and failures thrown to whoever sent the event. */
    public static EngineOptions defaults() {
        return new EngineOptions(
                EngineOptions.class.getClassLoader(),
                ZoneOffset.UTC,
                true,
                1_000_000,
                FailureListener.THROW,
                Lookups.NONE,
                AuditListener.NONE);
    }

    public EngineOptions withClasses(ClassLoader newClasses) {
        return new EngineOptions(newClasses, zone, rewrites, stepBudget, failures, lookups, audit);
    }

    public EngineOptions withZone(ZoneId newZone) {
        return new EngineOptions(classes, newZone, rewrites, stepBudget, failures, lookups, audit);
    }

    public EngineOptions withRewrites(boolean newRewrites) {
        return new EngineOptions(classes, zone, newRewrites, stepBudget, failures, lookups, audit);
    }

    public EngineOptions withStepBudget(int newStepBudget) {
        return new EngineOptions(classes, zone, rewrites, newStepBudget, failures, lookups, audit);
    }

    public EngineOptions withFailures(FailureListener newFailures) {
        return new EngineOptions(classes, zone, rewrites, stepBudget, newFailures, lookups, audit);
    }

    public EngineOptions withLookups(Lookups newLookups) {
        return new EngineOptions(classes, zone, rewrites, stepBudget, failures, newLookups, audit);
    }

    public EngineOptions withAudit(AuditListener newAudit) {
        return new EngineOptions(classes, zone, rewrites, stepBudget, failures, lookups, newAudit);
    }
}
