package dev.weir.epn;

import dev.weir.api.EventType;
import dev.weir.plan.Assignment;
import dev.weir.plan.Body;
import dev.weir.plan.Context;
import dev.weir.plan.Expr;
import dev.weir.plan.Exprs;
import dev.weir.plan.Grouping;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Nodes;
import dev.weir.plan.Pattern;
import dev.weir.plan.Recognize;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import dev.weir.plan.Statement;
import dev.weir.plan.Window;
import dev.weir.plan.Windows;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove that a module gives the same rows when each value of a key has its own copy of the rules. The proof
 * holds if no statement's state or output mixes events of different keys. It errs on the side of doubt.
 */
final class PartitionSafety {
    private final String key;
    /** Streams that some statement fills with rows whose key may differ from that of the event which caused them. */
    private final Set<String> rekeyed = new HashSet<>();

    private final Set<String> keyedContexts = new HashSet<>();

    private PartitionSafety(String key) {
        this.key = key;
    }

    /** The first statement that breaks the proof, and how. */
    static Optional<String> doubt(ModulePlan module, String key) {
        PartitionSafety proof = new PartitionSafety(key);
        int known = -1;
        while (known != proof.rekeyed.size()) {
            known = proof.rekeyed.size();
            module.statements().forEach(proof::survey);
        }
        return module.statements().stream()
                .flatMap(statement -> proof
                        .doubt(statement)
                        .map(why -> "'%s' (%s) %s".formatted(statement.name(), statement.location(), why))
                        .stream())
                .findFirst();
    }

    private void survey(Statement statement) {
        if (statement.body() instanceof Body.Select select && select.into() != null && !keepsKey(select.selection())) {
            rekeyed.add(select.into().target());
        } else if (statement.body() instanceof Body.CreateContext context) {
            keyedContexts.remove(context.name());
            if (context.levels().stream().anyMatch(this::isByKey)) {
                keyedContexts.add(context.name());
            }
        }
    }

    private boolean keepsKey(Selection selection) {
        int column = selection.type().indexOf(key);
        return column >= 0
                && isKey(
                        selection.row() instanceof Expr.NewRow row
                                ? row.values().get(column)
                                : new Expr.Field(selection.row(), column));
    }

    private boolean isByKey(Context level) {
        return level instanceof Context.Keyed keyed
                && keyed.streams().stream().allMatch(stream -> hasKey(stream.keys()));
    }

    private Optional<String> doubt(Statement statement) {
        Body body = statement.body();
        if (body instanceof Body.Declaration
                || body instanceof Body.CreateVariable
                || body instanceof Body.CreateContext) {
            return Optional.empty();
        } else if (Nodes.contains(body, Assignment.ToVariable.class::isInstance)) {
            return Optional.of("sets a variable, of which each copy has its own");
        } else if (statement.context() != null) {
            return because(
                    !keyedContexts.contains(statement.context()),
                    "runs in a context that is not partitioned by " + key);
        } else if (!(body instanceof Body.Select select)
                || !statement.subqueries().isEmpty()
                || select.intoTable() != null) {
            return Optional.of(
                    "uses a named window, a table, a trigger or a subquery, which see only their own copy's events");
        } else {
            return doubt(select.withoutLookups())
                    .or(
                            () -> because(
                                    statement.hint("disable_reclaim_group") == null && canLinger(select),
                                    "has 'ever' aggregates over a window, which an emptied group keeps until another group changes"));
        }
    }

    private static boolean canLinger(Body.Select select) {
        return select.selection().aggregates().stream()
                        .anyMatch(call -> call.kind().remembersLeavers())
                && select.streams().stream()
                        .anyMatch(stream -> !stream.windows().stack().isEmpty());
    }

    private static boolean isMerged(dev.weir.plan.Stream stream) {
        return stream.stage() instanceof dev.weir.plan.Stream.Statistics statistics && statistics.merged() != null;
    }

    private Optional<String> doubt(Body.Select select) {
        Selection selection = select.selection();
        boolean perKeyWindows = select.streams().stream()
                .allMatch(stream -> hasKey(stream.windows().groupBy()));
        return select.streams().stream()
                .flatMap(stream -> doubt(stream).stream())
                .findFirst()
                .or(() -> because(!joinsOnKey(select), "joins on something other than " + key))
                .or(() -> because(
                        !selection.aggregates().isEmpty()
                                && (!hasKey(selection.groupBy())
                                        || !selection.grouping().equals(Grouping.PLAIN)),
                        "aggregates without grouping by " + key))
                .or(() -> because(
                        Nodes.find(
                                        List.of(
                                                selection,
                                                Stream.ofNullable(select.where())
                                                        .toList()),
                                        Expr.Previous.class)
                                .stream()
                                .anyMatch(previous -> !isPinned(select)
                                        && (previous.kind() == Expr.Previous.Kind.PRIOR || !perKeyWindows)),
                        "looks back at earlier events of any " + key))
                .or(() -> because(
                        select.rate() != null || selection.limit() != null || selection.distinct(),
                        "limits or paces the output of all keys together"));
    }

    private Optional<String> doubt(dev.weir.plan.Stream stream) {
        if (stream.source() instanceof Source.Matches matches) {
            return because(
                    !staysWithKey(matches.pattern()),
                    "has a pattern that is not every a=A followed only by events with a." + key);
        }
        Windows windows = stream.windows();
        boolean perKey = hasKey(windows.groupBy()) || isPinned(stream);
        boolean mixes = !windows.stack().stream().allMatch(window -> isPerEvent(window) || perKey);
        return because(mixes, "has a window that counts or batches events of every " + key + " together")
                .or(() -> because(
                        stream.stage() instanceof Recognize recognize
                                ? !hasKey(recognize.partitionBy())
                                : stream.stage() != null && (!perKey || isMerged(stream)),
                        "derives rows from events of every " + key));
    }

    /** Whether an event's stay depends only on the clock and on events of its own key. */
    private boolean isPerEvent(Window window) {
        return window instanceof Window.Time
                || window instanceof Window.KeepAll
                || window instanceof Window.Unique unique && hasKey(unique.keys())
                || window instanceof Window.FirstUnique first && hasKey(first.keys());
    }

    private boolean isPinned(Body.Select select) {
        return select.streams().stream().allMatch(this::isPinned);
    }

    /** Whether the stream's filter lets one value of the key through. */
    private boolean isPinned(dev.weir.plan.Stream stream) {
        return stream.source() instanceof Source.Events events
                && equates(events.filter(), Expr.Constant.class::isInstance);
    }

    private boolean joinsOnKey(Body.Select select) {
        List<Expr> conditions = new ArrayList<>(Exprs.conjuncts(select.where()));
        select.joins().forEach(join -> conditions.addAll(Exprs.conjuncts(join.on())));
        return select.streams().stream()
                .skip(1)
                .allMatch(stream -> conditions.stream()
                        .anyMatch(condition -> equates(condition, this::isKey)
                                && Exprs.slots(condition).cardinality() == 2
                                && Exprs.slots(condition).length() == stream.slot() + 1));
    }

    /** Each event of the first filter starts a match of its own, which only events of the same key can advance. */
    private boolean staysWithKey(Pattern pattern) {
        Pattern first = pattern instanceof Pattern.FollowedBy sequence
                ? sequence.children().getFirst()
                : pattern;
        return first instanceof Pattern.Every every
                && every.child() instanceof Pattern.Filter
                && Nodes.find(pattern, Pattern.Filter.class).stream()
                        .skip(1)
                        .allMatch(filter -> Exprs.conjuncts(filter.events().filter()).stream()
                                .anyMatch(condition -> equates(condition, this::isKey)
                                        && Exprs.slots(condition).cardinality() == 2));
    }

    /** Whether one of a condition's conjuncts says that the key equals such a value. */
    private boolean equates(@Nullable Expr condition, Predicate<Expr> value) {
        return Exprs.conjuncts(condition).stream()
                .anyMatch(conjunct -> conjunct instanceof Expr.Comparison test
                        && test.operator() == Expr.Comparison.Operator.EQUAL
                        && (isKey(test.left()) && value.test(test.right())
                                || isKey(test.right()) && value.test(test.left())));
    }

    private boolean hasKey(List<Expr> values) {
        return values.stream().anyMatch(this::isKey);
    }

    private boolean isKey(Expr value) {
        return value instanceof Expr.Field field
                && field.event() instanceof Expr.Slot slot
                && slot.type() instanceof EventType type
                && type.property(field.column()).name().equals(key)
                && !rekeyed.contains(type.name());
    }

    private static Optional<String> because(boolean broken, String reason) {
        return broken ? Optional.of(reason) : Optional.empty();
    }
}
