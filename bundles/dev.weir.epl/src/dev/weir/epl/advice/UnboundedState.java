package dev.weir.epl.advice;

import dev.weir.epl.ast.Expression;
import dev.weir.epl.ast.RetainClause;
import dev.weir.epl.ast.StreamSpec;
import dev.weir.epl.ast.WindowCall;
import dev.weir.epl.ast.WindowChain;
import dev.weir.plan.Body;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;

/** Windows that nothing ever leaves, and groups that never empty. */
final class UnboundedState {
    private static final Set<String> WITHOUT_LIMIT = Set.of(
            "keepall", "unique", "firstunique", "groupwin", "merge", "size", "uni", "weighted_avg", "correl", "linest");
    private static final Set<String> EMPTIED_BY_TIME =
            Set.of("time", "time_batch", "time_length_batch", "time_accum", "time_order", "timetolive", "firsttime");

    private UnboundedState() {}

    static void inspect(Subject subject, Lifetimes lifetimes) {
        if (!lifetimes.isEmptied(subject)) {
            subject.all(WindowChain.class).forEach(chain -> inspect(subject, chain));
        }
        subject.all(RetainClause.class).forEach(retain -> inspect(subject, retain));
        subject.query()
                .filter(query -> !query.plan().selection().aggregates().isEmpty()
                        && query.plan().intoTable() == null
                        && subject.plan().hint("reclaim_group_aged") == null)
                .filter(query -> query.plainStream()
                        .filter(stream -> stream.windows().stack().isEmpty())
                        .isPresent())
                .ifPresent(query -> reportKey(subject, query.syntax().getGroupBy(), "With no window, a group"));
    }

    private static void inspect(Subject subject, WindowChain chain) {
        List<String> names = chain.getWindows().stream()
                .map(call -> call.getName().toLowerCase(Locale.ROOT))
                .toList();
        boolean union = "union".equalsIgnoreCase(chain.getCombination())
                || chain.eContainer() instanceof StreamSpec spec && "union".equalsIgnoreCase(spec.getCombination());
        boolean limited = !union && !WITHOUT_LIMIT.containsAll(names);
        for (WindowCall call : chain.getWindows()) {
            String name = call.getName().toLowerCase(Locale.ROOT);
            if (name.equals("keepall") && !limited) {
                reportKeepAll(subject, call);
            } else if (name.endsWith("unique") && !limited) {
                reportKey(subject, OpenEndedKeys.of(call.getArguments()), "An event");
            } else if (name.equals("groupwin") && Collections.disjoint(names, EMPTIED_BY_TIME)) {
                reportKey(subject, OpenEndedKeys.of(call.getArguments()), "A window");
            }
        }
    }

    private static void inspect(Subject subject, RetainClause retain) {
        if (!retain.isAll()) {
            return;
        }
        if (retain.getOptions().stream().noneMatch(option -> option.getKind().matches("(?i)unique|largest|smallest"))) {
            reportKeepAll(subject, retain);
        }
        retain.getOptions().stream()
                .filter(option -> option.getKind().equalsIgnoreCase("unique"))
                .forEach(option -> reportKey(subject, option.getKeys(), "An event"));
    }

    private static void reportKeepAll(Subject subject, EObject window) {
        String wayOut = subject.plan().body() instanceof Body.CreateWindow
                ? "Delete its rows with 'on … delete', or use a time or length window."
                : "Use a time or length window.";
        subject.report(
                AdviceCode.UNBOUNDED_STATE, window, "This keeps every event, so memory grows without limit. " + wayOut);
    }

    private static void reportKey(Subject subject, List<Expression> keys, String kept) {
        OpenEndedKeys.among(keys, subject)
                .ifPresent(key -> subject.report(
                        AdviceCode.UNBOUNDED_STATE,
                        key,
                        "%s is kept for each value of %s for ever, and its values look open-ended. Add a time window."
                                .formatted(kept, subject.quote(key))));
    }
}
