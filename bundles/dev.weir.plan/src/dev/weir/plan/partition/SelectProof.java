package dev.weir.plan.partition;

import dev.weir.plan.Body;
import dev.weir.plan.Expr;
import dev.weir.plan.Grouping;
import dev.weir.plan.Join;
import dev.weir.plan.Nodes;
import dev.weir.plan.OutputRate;
import dev.weir.plan.Pattern;
import dev.weir.plan.Recognize;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import dev.weir.plan.Stream;
import dev.weir.plan.Window;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove that no state and no row of a {@code select} mixes events of different keys, and that none depends on
 * when its engine started.
 *
 * @param keepsGroups whether a group outlasts its last row
 * @param key for each source's slot, the property that is the key; empty to prove that no key is needed
 */
record SelectProof(Body.Select select, boolean keepsGroups, Origins origins, Map<Integer, KeyPath> key) {
    Optional<Obstacle> obstacle() {
        return select.streams().stream()
                .flatMap(stream -> inSource(stream.source()).stream())
                .min(Comparator.naturalOrder())
                .or(() -> unless(isJoinedByKey(), Obstacle.JOIN))
                .or(() -> select.streams().stream()
                        .flatMap(stream -> inStream(stream).stream())
                        .findFirst())
                .or(this::inSelection);
    }

    private Optional<Obstacle> inSource(Source source) {
        if (source instanceof Source.Matches matches) {
            return inPattern(matches.pattern());
        }
        return unless(
                source instanceof Source.Events || source instanceof Source.Contained && !source.holdsRows(),
                Obstacle.OPAQUE_SOURCE);
    }

    /** Each event of the first filter must start a match of its own, which only events of the same key can advance. */
    private Optional<Obstacle> inPattern(Pattern pattern) {
        Expr noLimit = Expr.Constant.of(-1);
        return unless(startsWithEachEvent(pattern), Obstacle.PATTERN_START)
                .or(() -> unless(
                        Nodes.find(pattern, Pattern.FollowedBy.class).stream()
                                .flatMap(sequence -> sequence.limits().stream())
                                .allMatch(noLimit::equals),
                        Obstacle.PATTERN_LIMIT))
                .or(() -> unless(followsOneKey(Nodes.find(pattern, Source.Events.class)), Obstacle.PATTERN_LINK));
    }

    private boolean startsWithEachEvent(Pattern pattern) {
        return switch (pattern) {
            case Pattern.FollowedBy sequence ->
                startsWithEachEvent(sequence.children().getFirst());
            case Pattern.Every every -> every.child() instanceof Pattern.Filter;
            case Pattern.EveryDistinct every ->
                every.child() instanceof Pattern.Filter
                        && every.keys().stream().map(Term::of).anyMatch(this::isKey);
            default -> false;
        };
    }

    private boolean followsOneKey(List<Source.Events> filters) {
        return IntStream.range(1, filters.size())
                .allMatch(step -> Term.equalities(filters.get(step).filter()).stream()
                        .anyMatch(equality -> isKeyOf(Term.of(equality.left()), List.of(filters.get(step)))
                                && isKeyOf(Term.of(equality.right()), filters.subList(0, step))
                                && !isKeyOf(Term.of(equality.right()), List.of(filters.get(step)))));
    }

    /** Inner joins are tied together if the key has reached every source. An outer join needs a tie of its own. */
    private boolean isJoinedByKey() {
        List<Stream> streams = select.streams();
        if (streams.size() == 1) {
            return true;
        }
        boolean inner = select.joins().stream().allMatch(join -> join.kind() == Join.Kind.INNER);
        return sourcesOf(streams).stream().allMatch(events -> key.containsKey(events.slot()))
                && (inner
                        || IntStream.range(1, streams.size())
                                .allMatch(i ->
                                        ties(select.joins().get(i - 1).on(), streams.get(i), streams.subList(0, i))));
    }

    private boolean ties(@Nullable Expr on, Stream stream, List<Stream> earlier) {
        return Term.equalities(on).stream()
                .anyMatch(equality -> isKeyOf(origins.of(equality.left()), sourcesOf(stream))
                        && isKeyOf(origins.of(equality.right()), sourcesOf(earlier)));
    }

    private Optional<Obstacle> inStream(Stream stream) {
        boolean perKey = hasWindowsPerKey(stream);
        return unless(perKey || stream.windows().stack().stream().allMatch(this::leavesKeysApart), Obstacle.WINDOW)
                .or(() -> stream.stage() instanceof Recognize recognize
                        ? unless(hasKey(recognize.partitionBy()), Obstacle.RECOGNIZE)
                        : unless(stream.stage() == null || perKey && !isMerged(stream), Obstacle.STATISTICS));
    }

    private static boolean isMerged(Stream stream) {
        return stream.stage() instanceof Stream.Statistics statistics && statistics.merged() != null;
    }

    private boolean hasWindowsPerKey(Stream stream) {
        return hasKey(stream.windows().groupBy());
    }

    /** Whether an event's stay depends only on the clock and on events of its own key. */
    private boolean leavesKeysApart(Window window) {
        return switch (window) {
            case Window.Time time -> true;
            case Window.KeepAll all -> true;
            case Window.Unique unique -> hasKey(unique.keys());
            case Window.FirstUnique first -> hasKey(first.keys());
            // Without a reference point, the batches are timed from the first event of any key.
            case Window.TimeBatch batch ->
                batch.referenceMs() != null && !batch.forceUpdate() && !batch.startEager() && isGroupedByKey();
            default -> false;
        };
    }

    private Optional<Obstacle> inSelection() {
        Selection selection = select.selection();
        boolean groups =
                !selection.aggregates().isEmpty() || !selection.groupBy().isEmpty();
        return unless(selection.grouping().equals(Grouping.PLAIN), Obstacle.LEVELS)
                .or(() -> unless(!groups || isGroupedByKey(), Obstacle.AGGREGATE))
                .or(() -> unless(keepsGroups || !canLinger(), Obstacle.LINGERING))
                .or(() -> unless(
                        Nodes.find(Arrays.asList(selection, select.where(), select.joins()), Expr.Previous.class)
                                .stream()
                                .allMatch(this::staysWithKey),
                        Obstacle.LOOK_BACK))
                .or(() -> unless(
                        selection.orderBy().isEmpty()
                                && selection.limit() == null
                                && selection.offset() == null
                                && !selection.distinct(),
                        Obstacle.RANKING))
                .or(() -> unless(select.rate() == null || pacesEachGroup(select.rate()), Obstacle.PACING));
    }

    private boolean canLinger() {
        return select.selection().aggregates().stream()
                        .anyMatch(call -> call.kind().remembersLeavers())
                && select.streams().stream()
                        .anyMatch(stream -> !stream.windows().stack().isEmpty());
    }

    private boolean isGroupedByKey() {
        return select.selection().groupBy().stream().anyMatch(value -> isKey(origins.inEveryRow(value, List.of())));
    }

    private boolean staysWithKey(Expr.Previous previous) {
        return previous.kind() != Expr.Previous.Kind.PRIOR
                && select.streams().stream()
                        .anyMatch(stream -> stream.slot() == previous.slot() && hasWindowsPerKey(stream));
    }

    /** {@code output first} keeps a separate time for each group. */
    private boolean pacesEachGroup(OutputRate rate) {
        return rate.trigger() instanceof OutputRate.EveryPeriod
                && rate.equals(new OutputRate(OutputRate.Kind.FIRST, null, null, rate.trigger(), null))
                && isGroupedByKey();
    }

    private boolean hasKey(List<Expr> values) {
        return values.stream().map(origins::of).anyMatch(this::isKey);
    }

    private boolean isKey(@Nullable Term term) {
        return term != null && term.path().equals(key.get(term.slot()));
    }

    private boolean isKeyOf(@Nullable Term term, List<Source.Events> sources) {
        return term != null && isKey(term) && sources.stream().anyMatch(events -> events.slot() == term.slot());
    }

    private static List<Source.Events> sourcesOf(Object streams) {
        return Nodes.find(streams, Source.Events.class);
    }

    private static Optional<Obstacle> unless(boolean holds, Obstacle obstacle) {
        return holds ? Optional.empty() : Optional.of(obstacle);
    }
}
