package dev.weir.epl.advice;

import dev.weir.epl.syntax.Nodes;
import dev.weir.plan.Expr;
import dev.weir.plan.InsertInto;
import dev.weir.plan.Selection;
import dev.weir.plan.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Cycles of {@code insert into} that have no condition that could stop an event going round. */
final class EndlessLoops {
    private record Feed(String from, String to, Query query) {}

    private EndlessLoops() {}

    static void inspect(List<Subject> module) {
        Map<String, List<Feed>> earlier = new HashMap<>();
        module.stream()
                .flatMap(subject -> subject.query().flatMap(EndlessLoops::feed).stream())
                .forEach(feed -> {
                    if (passesEveryEvent(feed.query)) {
                        earlier.computeIfAbsent(feed.from, from -> new ArrayList<>())
                                .add(feed);
                        pathBack(feed, earlier).ifPresent(path -> report(feed, path));
                    } else if (feed.from.equals(feed.to) && passesOnUnchanged(feed.query)) {
                        report(feed, List.of(feed.from, feed.to));
                    }
                });
    }

    private static Optional<Feed> feed(Query query) {
        InsertInto into = query.plan().into();
        return query.plainStream()
                .filter(stream -> stream.windows().stack().stream().allMatch(Plans::passesEachEvent))
                .filter(stream ->
                        query.plan().rate() == null && query.plan().selection().having() == null)
                .flatMap(stream -> into == null || into.streams() == Selection.Streams.REMOVE
                        ? Optional.empty()
                        : Optional.of(new Feed(stream.type().name(), into.target(), query)));
    }

    private static boolean passesEveryEvent(Query query) {
        return query.plan().where() == null
                && ((Source.Events) query.plan().streams().getFirst().source()).filter() == null;
    }

    /** An event that met a fixed condition once will meet it again. */
    private static boolean passesOnUnchanged(Query query) {
        return query.syntax().getItems().stream().allMatch(Query::isWildcard)
                && Plans.all(query.plan())
                        .noneMatch(node -> node instanceof Expr.Variable
                                || node instanceof Expr.SubqueryResult
                                || node instanceof Expr.Previous
                                || node instanceof Expr.TableRow
                                || node instanceof Expr.JavaCall);
    }

    /** The streams along the shortest cycle that this feed closes. */
    private static Optional<List<String>> pathBack(Feed closing, Map<String, List<Feed>> feeds) {
        Set<String> seen = new HashSet<>();
        Deque<List<String>> paths = new ArrayDeque<>(List.of(List.of(closing.from, closing.to)));
        while (!paths.isEmpty()) {
            List<String> path = paths.poll();
            if (path.getLast().equals(closing.from)) {
                return Optional.of(path);
            }
            for (Feed next : feeds.getOrDefault(path.getLast(), List.of())) {
                if (seen.add(next.to)) {
                    paths.add(Stream.concat(path.stream(), Stream.of(next.to)).toList());
                }
            }
        }
        return Optional.empty();
    }

    private static void report(Feed feed, List<String> path) {
        feed.query
                .subject()
                .report(
                        AdviceCode.ENDLESS_LOOP,
                        Nodes.range(feed.query.syntax().getInsert(), "name"),
                        "An event that enters the loop %s never leaves it. Add a condition that it will fail in the end."
                                .formatted(String.join(" -> ", path)),
                        Optional.empty());
    }
}
