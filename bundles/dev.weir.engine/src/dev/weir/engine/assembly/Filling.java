package dev.weir.engine.assembly;

import dev.weir.plan.Body;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Says which statements can take their state from another engine's snapshot while the rest keep their own. A named
 * window and its readers, a table and the statements that aggregate into it, and a context and the statements in it
 * hold parts of one state, so they change together or not at all.
 */
final class Filling {
    private Filling() {}

    /** @param fresh the statements of which some part had no state to restore */
    static Set<String> choose(List<Statement> statements, Set<String> fresh) {
        Set<String> windows = statements.stream()
                .filter(statement -> statement.body() instanceof Body.CreateWindow)
                .flatMap(statement -> created(statement).stream())
                .collect(Collectors.toSet());
        Map<String, Set<String>> ties = new LinkedHashMap<>();
        Set<String> kept = new HashSet<>();
        for (Statement statement : statements) {
            ties.put(statement.name(), tiesOf(statement, windows));
            created(statement).filter(name -> !fresh.contains(statement.name())).ifPresent(kept::add);
        }
        for (boolean grown = true; grown; ) {
            grown = false;
            for (Set<String> tied : ties.values()) {
                grown |= !Collections.disjoint(tied, kept) && kept.addAll(tied);
            }
        }
        Set<String> chosen = new LinkedHashSet<>();
        ties.forEach((statement, tied) -> {
            if (tied.isEmpty() ? fresh.contains(statement) : Collections.disjoint(tied, kept)) {
                chosen.add(statement);
            }
        });
        return chosen;
    }

    private static Optional<String> created(Statement statement) {
        return Optional.ofNullable(
                switch (statement.body()) {
                    case Body.CreateWindow window -> window.type().name();
                    case Body.CreateTable table -> table.type().name();
                    case Body.CreateContext context -> context.name();
                    default -> null;
                });
    }

    private static Set<String> tiesOf(Statement statement, Set<String> windows) {
        Set<String> ties = new HashSet<>();
        created(statement).ifPresent(ties::add);
        Optional.ofNullable(statement.context()).ifPresent(ties::add);
        Nodes.find(statement, Body.IntoTable.class).forEach(into -> ties.add(into.table()));
        Nodes.find(statement, Source.Store.class).stream()
                .map(store -> store.type().name())
                .filter(windows::contains)
                .forEach(ties::add);
        return ties;
    }
}
