package dev.weir.plan.partition;

import dev.weir.plan.Body;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import dev.weir.plan.OutputRate;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import dev.weir.plan.Window;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove that whole copies of a module give the rows of one, where a given property picks each event's copy.
 * They do if the module can be a single {@link Stage} with that key.
 */
public final class Copies {
    /** @param reason a clause that speaks of the statement as "it" */
    public record Doubt(Statement statement, String reason) {}

    private final ModulePlan module;
    private final KeyPath key;
    private final Streams streams;
    private final StageBuilder stage;

    private Copies(ModulePlan module, KeyPath key) {
        this.module = module;
        this.key = key;
        streams = new Streams(module);
        stage = new StageBuilder(streams, false);
    }

    /** The first statement that breaks the proof, in the order in which events flow. */
    public static Optional<Doubt> doubt(ModulePlan module, String property) {
        List<Statement> statements =
                module.statements().stream().map(Copies::withoutLookups).toList();
        ModulePlan ofEvents = new ModulePlan(module.eventTypes(), statements, module.supertypes());
        return new Copies(ofEvents, new KeyPath(List.of(property))).firstDoubt();
    }

    private Optional<Doubt> firstDoubt() {
        for (Unit unit : Units.of(module.statements(), new Ties(module, streams), streams)) {
            if (admit(unit) instanceof String reason) {
                return Optional.of(new Doubt(unit.statements().getFirst(), reason));
            }
        }
        return Optional.empty();
    }

    /** Adds a unit to the stage, or says why it cannot go by the key. */
    private @Nullable String admit(Unit unit) {
        if (!unit.keying().isPossible()) {
            return unit.keying().doubt();
        }
        if (unit.pinned() && Nodes.contains(unit.statements(), Copies::canFireWithoutEvents)) {
            return "the clock could make it put out rows in the copies that get none of its events";
        }
        return stage.add(unit) && stage.keys().stream().anyMatch(this::isRouted)
                ? null
                : "it relates events that can differ in the " + key + " that they arrived with";
    }

    /** A stream may go by another property only if nothing but the module can feed it, since it lacks the key. */
    private boolean isRouted(Map<String, KeyPath> needed) {
        return needed.entrySet().stream()
                .allMatch(need -> need.getValue().equals(key) || stage.feeds(need.getKey()) && !hasKey(need.getKey()));
    }

    private boolean hasKey(String stream) {
        return module.eventType(stream)
                .filter(type -> type.indexOf(key.names().getFirst()) >= 0)
                .isPresent();
    }

    /** A cluster runs a pinned statement only where its key is, but every copy has every statement. */
    private static boolean canFireWithoutEvents(Node node) {
        return node instanceof OutputRate
                || node instanceof Source.Matches
                || node instanceof Window.TimeBatch batch && batch.startEager()
                || node instanceof Window.TimeLengthBatch either && either.startEager();
    }

    /** A look-up keeps nothing, and answers each copy alike. */
    private static Statement withoutLookups(Statement statement) {
        if (!(statement.body() instanceof Body.Select select)) {
            return statement;
        }
        return new Statement(
                statement.name(),
                statement.named(),
                statement.location(),
                statement.annotations(),
                statement.priority(),
                statement.drop(),
                statement.context(),
                statement.slots(),
                statement.subqueries(),
                select.withoutLookups(),
                statement.aliases());
    }
}
