package dev.weir.plan.partition;

/** Why a statement needs all its events in one place. They are in the order in which a proof meets them. */
enum Obstacle {
    NO_EVENTS("it reads no events"),
    SUBQUERY("its subquery sees every event"),
    OPAQUE_SOURCE("its rows do not come from a stream"),
    PATTERN_START("its pattern does not start with 'every a=A', so one event keeps others from starting a match"),
    PATTERN_LIMIT("its pattern limits how many matches may be open"),
    PATTERN_LINK("a step of its pattern is not tied to the first by an equality, as in B(id = a.id)"),
    JOIN("its streams are not all joined by an equality of properties"),
    TWO_KEYS("it ties one property of a stream to another, so an event would have two keys"),
    WINDOW("its window weighs events of every key together; #groupwin would give each key its own"),
    STATISTICS("it derives statistics from events of every key"),
    RECOGNIZE("its match_recognize has no partition by, or none that is a key for the whole statement"),
    LEVELS("its rollup, cube or group_by: adds up several groups"),
    AGGREGATE("it aggregates, and no property in its group by is a key for the whole statement"),
    LINGERING(
            "an emptied group's 'ever' aggregates last until another group changes; see the hint disable_reclaim_group"),
    LOOK_BACK("it looks back at earlier events of any key"),
    RANKING("its order by, limit or distinct compares rows of different keys"),
    PACING("its output clause paces the rows of all keys together"),
    RECLAIMING("its hint reclaims one key's state when another's event arrives"),
    TRIGGER("it is triggered by a pattern"),
    CONTEXT_KIND("its context is not one 'partition by' on properties"),
    CONTEXT_STRANGER("a statement of its context reads a stream that the context does not partition"),
    CONTEXT_ID("a statement of its context reads context.id, which counts all partitions");

    private final String reason;

    Obstacle(String reason) {
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
