package dev.weir.engine.index;

import dev.weir.api.Row;
import dev.weir.engine.eval.Evaluator;
import dev.weir.engine.filter.Interval;
import dev.weir.engine.rows.Key;
import dev.weir.engine.runtime.Scope;
import dev.weir.plan.Access;
import java.util.ArrayList;
import java.util.List;

/** Finds the rows that may satisfy a condition, by the best index, given what the frame holds. The caller tests them. */
@FunctionalInterface
public interface Lookup {
    Iterable<Row> candidates();

    static Lookup of(IndexedRows rows, Access access, Scope scope) {
        return of(rows, access, false, scope);
    }

    /** For a condition under which null equals null. */
    static Lookup matchingNulls(IndexedRows rows, Access access, Scope scope) {
        return of(rows, access, true, scope);
    }

    private static Lookup of(IndexedRows rows, Access access, boolean nullsMatch, Scope scope) {
        List<Access.Equality> single = scope.compiler()
                .once(
                        "equalities",
                        access,
                        () -> access.equalities().stream()
                                .filter(equality -> equality.values().size() == 1)
                                .toList());
        if (!single.isEmpty()) {
            RowIndex index =
                    rows.hashed(single.stream().map(Access.Equality::path).toList());
            Evaluator key = scope.compiler()
                    .once(
                            "probe",
                            access,
                            () -> scope.compiler()
                                    .key(single.stream()
                                            .map(equality -> equality.values().getFirst())
                                            .toList()));
            return () -> {
                Object wanted = key.require(scope.frame());
                return wanted == Key.NONE && !nullsMatch ? List.of() : index.get(wanted);
            };
        }
        if (!access.equalities().isEmpty()) {
            Access.Equality in = access.equalities().getFirst();
            RowIndex index = rows.hashed(List.of(in.path()));
            return () -> {
                List<Row> found = new ArrayList<>();
                in.values().stream()
                        .map(value -> Key.of(scope.evaluate(value)))
                        .distinct()
                        .forEach(key -> index.get(key).forEach(found::add));
                return found;
            };
        }
        Access.Bounds range = access.range();
        if (range != null) {
            RowIndex index = rows.sorted(range.path());
            return () -> index.within(Interval.of(range, scope));
        }
        return rows::all;
    }
}
