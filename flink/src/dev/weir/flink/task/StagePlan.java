package dev.weir.flink.task;

import dev.weir.flink.shuffle.Inlet;
import dev.weir.plan.network.Ordering;
import dev.weir.plan.partition.Stage;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stage's statements, and their place in the job.
 *
 * @param inlets each is named after the stream that it feeds
 * @param rowPorts by statement, for those whose rows are wanted
 * @param streamPorts by stream, for those that later stages read
 */
public record StagePlan(
        Stage stage,
        List<Inlet> inlets,
        Map<String, Integer> rowPorts,
        Map<String, Integer> streamPorts,
        Map<String, Rank> ranks,
        Settings settings)
        implements Serializable {

    /** When a single engine runs a statement, among all of its module that an event or a clock step reaches. */
    public record Rank(int onEvent, int onTimer) implements Serializable {}

    /**
     * What holds for all the stages of a module.
     *
     * @param stepBudget 0 for the engine's default
     * @param notes null to log failures, and to say nothing at the end
     */
    public record Settings(
            Ordering ordering,
            ZoneId zone,
            long stepBudget,
            boolean eventsStepTheClock,
            @Nullable Notes notes) implements Serializable {}

    /** The ports of {@link dev.weir.cluster.RulesJob#NOTES}, and the statements whose held events to count. */
    public record Notes(int failurePort, int timerPort, int heldPort, List<String> batched) implements Serializable {}
}
