package dev.weir.epl.analysis;

import dev.weir.epl.EplCode;
import dev.weir.epl.ast.SelectQuery;
import dev.weir.epl.syntax.Nodes;
import java.util.Map;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;

/** The grammar has one form of {@code select}; this refuses the clauses that do not belong where one is used. */
final class Clauses {
    private static final Map<String, String> SPELLINGS = Map.ofEntries(
            Map.entry("intoTable", "'into table'"),
            Map.entry("insert", "'insert into'"),
            Map.entry("rows", "'values'"),
            Map.entry("delete", "'and delete'"),
            Map.entry("streams", "a choice of istream or rstream"),
            Map.entry("joins", "a join"),
            Map.entry("contained", "'from […]'"),
            Map.entry("recognize", "'match_recognize'"),
            Map.entry("groupBy", "'group by'"),
            Map.entry("orderBy", "'order by'"),
            Map.entry("deliveries", "'for'"));

    private Clauses() {}

    /** @param allowed features of {@link SelectQuery} besides {@code items}, separated by spaces */
    static void allow(SelectQuery query, String place, String allowed) {
        String extra = firstExtra(query, allowed);
        if (extra != null) {
            throw Rejection.of(
                    Nodes.range(query, extra),
                    EplCode.MISPLACED_CLAUSE,
                    "There is no place for " + SPELLINGS.getOrDefault(extra, "'" + extra + "'") + " in " + place
                            + ". Remove it, or move it to a statement of its own.");
        }
    }

    static boolean only(SelectQuery query, String allowed) {
        return firstExtra(query, allowed) == null;
    }

    private static @Nullable String firstExtra(SelectQuery query, String allowed) {
        String names = " items " + allowed + " ";
        for (EStructuralFeature feature : query.eClass().getEStructuralFeatures()) {
            if (query.eIsSet(feature) && !names.contains(" " + feature.getName() + " ")) {
                return feature.getName();
            }
        }
        return null;
    }
}
