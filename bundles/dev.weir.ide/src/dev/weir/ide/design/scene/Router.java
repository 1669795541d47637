package dev.weir.ide.design.scene;

import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Routes connections between nodes that may stand anywhere. ELK routes only the layouts that it has made itself.
 *
 * <p>Shapes are tried from the plainest: a straight line, one step, then a detour along a free row. The first that
 * crosses no node and runs along no unrelated route wins. Routes that share a port may share a trunk.
 */
public final class Router {
    /** How far a route runs straight from a port, and how far a detour stays from a node. */
    private static final int STUB = 20;

    private static final int CLEARANCE = 6;
    private static final int STEPS_TRIED = 8;
    private static final int ROWS_TRIED = 16;
    private static final int COLUMNS_TRIED = 3;
    private static final int COST_OF_CROSSING_A_NODE = 10;

    /** Where a route would rather turn, so that the stretch which is its alone is long enough for a label. */
    public enum Turn {
        EARLY,
        LATE
    }

    private final List<Box> obstacles;
    private final Tracks tracks = new Tracks();

    public Router(Collection<Box> nodes) {
        obstacles = List.copyOf(nodes);
    }

    /** Finds a route that leaves {@code start} rightwards and enters {@code end} from the left. */
    public Route route(Point start, Point end, Turn turn) {
        Box span = Box.between(start, end).grown(STUB + COLUMNS_TRIED * Tracks.SPACING + CLEARANCE);
        List<Box> nearby = obstacles.stream()
                .filter(box -> box.right() > span.x() && box.x() < span.right())
                .toList();
        Route best = Route.through(start, end);
        int lowestCost = Integer.MAX_VALUE;
        for (Route step : steps(start, end, turn)) {
            int cost = cost(step, nearby);
            if (cost == 0) {
                return keep(step);
            } else if (cost < lowestCost) {
                best = step;
                lowestCost = cost;
            }
        }
        for (Iterator<Route> detours = detours(start, end, nearby); lowestCost > 0 && detours.hasNext(); ) {
            Route detour = detours.next();
            int cost = cost(detour, nearby);
            if (cost < lowestCost) {
                best = detour;
                lowestCost = cost;
            }
        }
        return keep(best);
    }

    /** Makes later routes avoid this one. */
    Route keep(Route route) {
        tracks.add(route);
        return route;
    }

    Tracks tracks() {
        return tracks;
    }

    private static List<Route> steps(Point start, Point end, Turn turn) {
        int gap = end.x() - start.x();
        if (gap <= 0) {
            return List.of();
        }
        if (start.y() == end.y() || gap < 2 * STUB) {
            return List.of(step(start, end, start.x() + gap / 2));
        }
        int count = Math.min(STEPS_TRIED, (gap - 2 * STUB) / Tracks.SPACING + 1);
        IntStream early = IntStream.range(0, count).map(i -> start.x() + STUB + i * Tracks.SPACING);
        IntStream late = IntStream.range(0, count).map(i -> end.x() - STUB - i * Tracks.SPACING);
        return (turn == Turn.EARLY ? IntStream.concat(early, late) : IntStream.concat(late, early))
                .mapToObj(x -> step(start, end, x))
                .toList();
    }

    private static Route step(Point start, Point end, int x) {
        return Route.through(start, new Point(x, start.y()), new Point(x, end.y()), end);
    }

    private static Iterator<Route> detours(Point start, Point end, List<Box> nearby) {
        return nearby.stream()
                .flatMap(box -> Stream.of(
                        box.bottom() + STUB,
                        box.y() - STUB,
                        box.bottom() + STUB + Tracks.SPACING,
                        box.y() - STUB - Tracks.SPACING))
                .distinct()
                .sorted(Comparator.comparingInt(y -> Math.abs(y - start.y()) + Math.abs(y - end.y())))
                .limit(ROWS_TRIED)
                .flatMap(y -> IntStream.range(0, COLUMNS_TRIED * COLUMNS_TRIED).mapToObj(i -> {
                    int out = start.x() + STUB + i / COLUMNS_TRIED * Tracks.SPACING;
                    int in = end.x() - STUB - i % COLUMNS_TRIED * Tracks.SPACING;
                    return Route.through(
                            start,
                            new Point(out, start.y()),
                            new Point(out, y),
                            new Point(in, y),
                            new Point(in, end.y()),
                            end);
                }))
                .iterator();
    }

    private int cost(Route route, List<Box> nearby) {
        int cost = 0;
        List<Box> segments = route.segments();
        for (int i = 0; i < segments.size(); i++) {
            Box segment = segments.get(i);
            boolean touchesAPort = i == 0 || i == segments.size() - 1;
            Box swept = touchesAPort ? segment : segment.grown(CLEARANCE);
            for (Box node : nearby) {
                if (node.overlaps(swept)) {
                    cost += COST_OF_CROSSING_A_NODE;
                }
            }
            if (tracks.along(segment).stream().anyMatch(track -> !route.sharesAPortWith(track.route()))) {
                cost++;
            }
        }
        return cost;
    }
}
