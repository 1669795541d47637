package dev.weir.plan.partition;

import dev.weir.plan.Action;
import dev.weir.plan.Assignment;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.InsertInto;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What statements share, and so must run in one engine for. */
final class Ties {
    /** The kinds of shared thing, each with how a sentence speaks of one. */
    enum Kind {
        CONTEXT("it runs in the context %s"),
        WINDOW("it is tied to the named window %s, which holds the rows of every key"),
        TABLE("it is tied to the table %s, which holds the rows of every key"),
        VARIABLE("it is tied to the variable %s, which changes"),
        STREAM("it is tied to a statement that updates or drops events of %s");

        private final String reason;

        Kind(String reason) {
            this.reason = reason;
        }
    }

    record Tie(Kind kind, String name) {
        String reason() {
            return kind.reason.formatted(name);
        }
    }

    private final Streams streams;
    private final Map<String, Tie> stores = new HashMap<>();
    private final Map<String, Tie> variables = new HashMap<>();
    private final Map<String, Tie> guardedStreams = new HashMap<>();

    Ties(ModulePlan module, Streams streams) {
        this.streams = streams;
        for (Statement statement : module.statements()) {
            Body body = statement.body();
            if (body instanceof Body.CreateWindow window) {
                add(stores, Kind.WINDOW, window.type().name());
            } else if (body instanceof Body.CreateTable table) {
                add(stores, Kind.TABLE, table.type().name());
            } else if (body instanceof Body.CreateVariable variable
                    && (statement.context() != null || !Exprs.isStable(variable.initial()))) {
                add(variables, Kind.VARIABLE, variable.name());
            }
            if (statement.drop() || body instanceof Body.UpdateStream) {
                streams.readBy(statement).forEach(stream -> add(guardedStreams, Kind.STREAM, stream));
            }
            Nodes.find(body, Assignment.ToVariable.class).forEach(set -> add(variables, Kind.VARIABLE, set.variable()));
        }
    }

    private static void add(Map<String, Tie> ties, Kind kind, String name) {
        ties.put(name, new Tie(kind, name));
    }

    /** Whether a statement declares a variable that never changes, of which each engine can have a copy. */
    boolean isConstant(Statement statement) {
        return statement.body() instanceof Body.CreateVariable variable && !variables.containsKey(variable.name());
    }

    Set<Tie> of(Statement statement) {
        Set<Tie> ties = new LinkedHashSet<>();
        if (statement.context() != null) {
            ties.add(new Tie(Kind.CONTEXT, statement.context()));
        }
        for (Node node : Nodes.find(statement, Node.class)) {
            if (tieOf(node) instanceof Tie tie) {
                ties.add(tie);
            }
        }
        for (String stream : streams.readBy(statement)) {
            if (guardedStreams.get(stream) instanceof Tie tie) {
                ties.add(tie);
            }
        }
        return ties;
    }

    private @Nullable Tie tieOf(Node node) {
        return switch (node) {
            case Body.CreateContext context -> new Tie(Kind.CONTEXT, context.name());
            case Body.CreateWindow window -> stores.get(window.type().name());
            case Body.CreateTable table -> stores.get(table.type().name());
            case Body.CreateUniqueIndex index -> stores.get(index.store());
            case Body.IntoTable into -> stores.get(into.table());
            case Source.Store store -> stores.get(store.type().name());
            case Source.Events events -> stores.get(events.type().name());
            case Expr.TableRow row -> stores.get(row.type().name());
            case InsertInto into -> stores.get(into.target());
            case Action.Insert insert -> stores.get(insert.target());
            case Body.CreateVariable variable -> variables.get(variable.name());
            case Expr.Variable variable -> variables.get(variable.name());
            case Assignment.ToVariable set -> variables.get(set.variable());
            default -> null;
        };
    }
}
