package dev.weir.engine.runtime;

import dev.weir.engine.state.Fingerprint;
import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Node;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fingerprints a part of a statement together with all that shapes its state from elsewhere in the module. */
public final class Fingerprints {
    private final Map<String, Body> definitions = new HashMap<>();

    public Fingerprints(ModulePlan plan) {
        for (Statement statement : plan.statements()) {
            if (statement.body() instanceof Body.CreateWindow window) {
                definitions.put(window.type().name(), window);
            }
        }
    }

    long of(Statement statement, @Nullable Object[] shapedBy) {
        List<@Nullable Object> all = new ArrayList<>();
        Collections.addAll(all, shapedBy);
        for (int next = 0; next < all.size(); next++) {
            Nodes.walk(all.get(next), node -> {
                Node upstream = switch (node) {
                    case Expr.SubqueryResult result -> statement.subqueries().get(result.index());
                    case Source.Store store -> definitions.get(store.type().name());
                    default -> null;
                };
                if (upstream != null && !all.contains(upstream)) {
                    all.add(upstream);
                }
                return true;
            });
        }
        return Fingerprint.of(all);
    }
}
