package dev.weir.ide.design.scene;

import dev.weir.ide.design.Diagram.Statement;
import dev.weir.ide.design.Stems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The inside of an expanded processor: the streams that come in, then its statements, each to the right of those that
 * feed it. Coordinates are relative to the node's corner.
 *
 * <p>A module may hold hundreds of rules that differ in a constant. So in a large one, statements that read and write
 * the same streams, and whose names start alike, share a cell.
 */
public record Interior(List<Cell> cells, List<Route> routes, int width, int height) {
    private static final int CELL_WIDTH = 120;
    private static final int CELL_HEIGHT = 24;
    private static final int COLUMN_PITCH = 170;
    private static final int ROW_PITCH = 40;
    private static final int PADDING = 20;
    private static final int MOST_SHOWN_SINGLY = 16;
    private static final int MOST_CELLS = 48;

    /** @param statement the first of the statements that the cell stands for, or null for an incoming stream */
    public record Cell(String label, Box box, @Nullable Statement statement) {}

    private record Group(
            String label,
            List<String> reads,
            List<String> writes,
            @Nullable Statement first) {
        boolean feeds(Group other) {
            return !equals(other) && !Collections.disjoint(writes, other.reads);
        }
    }

    public static Interior of(List<Statement> statements) {
        List<Group> groups = withIncomingStreams(grouped(statements));
        Map<Group, Integer> columns = new HashMap<>();
        Map<Integer, Integer> rowsUsed = new HashMap<>();
        var cells = new ArrayList<Cell>();
        for (Group group : groups) {
            int column = column(group, groups, columns);
            int row = rowsUsed.merge(column, 1, Integer::sum) - 1;
            var box = new Box(
                    PADDING + column * COLUMN_PITCH,
                    Figure.HEIGHT + PADDING - 2 + row * ROW_PITCH,
                    CELL_WIDTH,
                    CELL_HEIGHT);
            cells.add(new Cell(group.label, box, group.first));
        }
        Box extent = cells.stream().map(Cell::box).reduce(new Box(0, 0, 0, 0), Box::union);
        return new Interior(
                cells,
                routes(groups, cells),
                Math.max(Figure.WIDTH, Math.ceilDiv(extent.right() + PADDING, Point.GRID) * Point.GRID),
                Math.max(Figure.HEIGHT, extent.bottom() + PADDING - 2));
    }

    public Optional<Cell> cellAt(Point relative) {
        return cells.stream().filter(cell -> cell.box.contains(relative)).findFirst();
    }

    private static List<Group> grouped(List<Statement> statements) {
        List<List<Statement>> sets = statements.stream().map(List::of).toList();
        if (sets.size() > MOST_SHOWN_SINGLY) {
            sets = alike(statements, true);
        }
        if (sets.size() > MOST_CELLS) {
            sets = alike(statements, false);
        }
        return sets.stream()
                .map(set -> new Group(
                        label(set), set.getFirst().reads(), set.getFirst().writes(), set.getFirst()))
                .toList();
    }

    private static List<List<Statement>> alike(List<Statement> statements, boolean byName) {
        var sets = new LinkedHashMap<List<Object>, List<Statement>>();
        for (Statement statement : statements) {
            List<Object> key = List.of(statement.reads(), statement.writes(), byName ? stem(statement) : "");
            sets.computeIfAbsent(key, unused -> new ArrayList<>()).add(statement);
        }
        return List.copyOf(sets.values());
    }

    private static String label(List<Statement> set) {
        if (set.size() == 1) {
            return set.getFirst().name();
        }
        boolean oneStem = set.stream().map(Interior::stem).distinct().count() == 1;
        return oneStem ? set.size() + " × " + stem(set.getFirst()) : set.size() + " statements";
    }

    private static String stem(Statement statement) {
        return Stems.of(statement.name());
    }

    private static List<Group> withIncomingStreams(List<Group> statements) {
        var groups = new ArrayList<Group>();
        statements.stream()
                .flatMap(group -> group.reads.stream())
                .distinct()
                .filter(stream -> statements.stream().noneMatch(group -> group.writes.contains(stream)))
                .forEach(stream -> groups.add(new Group(stream, List.of(), List.of(stream), null)));
        groups.addAll(statements);
        return groups;
    }

    /** One past the rightmost feeder. A group that is still being worked out counts as -1, which breaks any loop. */
    private static int column(Group group, List<Group> groups, Map<Group, Integer> known) {
        Integer found = known.putIfAbsent(group, -1);
        if (found != null) {
            return found;
        }
        int column = 0;
        for (Group feeder : groups) {
            if (feeder.feeds(group)) {
                column = Math.max(column, column(feeder, groups, known) + 1);
            }
        }
        known.put(group, column);
        return column;
    }

    private static List<Route> routes(List<Group> groups, List<Cell> cells) {
        var router = new Router(cells.stream().map(Cell::box).toList());
        var routes = new ArrayList<Route>();
        for (int from = 0; from < groups.size(); from++) {
            for (int to = 0; to < groups.size(); to++) {
                if (groups.get(from).feeds(groups.get(to))) {
                    Box source = cells.get(from).box;
                    Box target = cells.get(to).box;
                    routes.add(router.route(
                            new Point(source.right(), source.centre().y()),
                            new Point(target.x(), target.centre().y()),
                            Router.Turn.EARLY));
                }
            }
        }
        return routes;
    }
}
