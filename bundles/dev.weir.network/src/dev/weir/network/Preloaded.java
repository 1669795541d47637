package dev.weir.network;

import dev.weir.api.Row;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.RuleException;
import dev.weir.plan.Body;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What on-demand queries have put into a processor on event time before its first event. The rules start anew at that
 * event's time, or every timer since 1970 would fire, and only this goes with them.
 */
public final class Preloaded {
    private Preloaded() {}

    /**
     * A snapshot at the given time of the tables and named windows that hold rows, with the variables. A window that has
     * set a timer is left out, for by then its rows would have expired.
     *
     * @param waiting an engine whose clock has not moved
     * @return null if there is nothing to keep
     * @throws RuleException if a row holds a value that cannot be saved
     */
    public static byte @Nullable [] stateAt(long timeMs, Engine waiting, EngineOptions options) {
        List<Statement> loaded = waiting.plan().statements().stream()
                .filter(statement -> isStore(statement)
                        && !waiting.retained(statement.name()).isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        if (!loaded.isEmpty()) {
            // What the rules insert as they start, they will insert again.
            Engine untouched = Engine.start(waiting.plan(), options, 0);
            loaded.removeIf(store -> rowsOf(store, waiting).equals(rowsOf(store, untouched))
                    || copy(waiting, List.of(store), options).nextTimerMs() != Long.MAX_VALUE);
        }
        if (loaded.isEmpty()) {
            return null;
        }
        Engine stores = copy(waiting, loaded, options);
        stores.advanceTo(timeMs);
        return stores.save();
    }

    private static boolean isStore(Statement statement) {
        return statement.context() == null
                && (statement.body() instanceof Body.CreateTable || statement.body() instanceof Body.CreateWindow);
    }

    private static List<?> rowsOf(Statement store, Engine engine) {
        return engine.retained(store.name()).stream().map(Row::toMap).toList();
    }

    private static Engine copy(Engine from, List<Statement> stores, EngineOptions options) {
        ModulePlan module = from.plan();
        List<Statement> wanted = module.statements().stream()
                .filter(statement -> stores.contains(statement)
                        || (statement.context() == null && statement.body() instanceof Body.CreateVariable))
                .toList();
        Engine copy = Engine.start(new ModulePlan(module.eventTypes(), wanted, module.supertypes()), options, 0);
        copy.restore(from.save());
        return copy;
    }
}
