package dev.weir.ide.design.scene;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.Placement;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A diagram with everything in its place: what is painted, and what the pointer hits. Immutable. */
public final class Scene {
    public static final Scene EMPTY = of(Diagram.EMPTY, Placement.NONE);

    private static final int LINE_REACH = 6;

    private final Diagram diagram;
    private final Map<String, Figure> figures;
    private final Map<LinkId, Arrow> arrows = new LinkedHashMap<>();

    /** Routes every connection that {@code settled} does not hold. */
    private Scene(Diagram diagram, Map<String, Figure> figures, Map<LinkId, Arrow> settled) {
        this.diagram = diagram;
        this.figures = figures;
        var router = new Router(figures.values().stream().map(Figure::box).toList());
        settled.values().forEach(arrow -> router.keep(arrow.route()));
        Map<LinkId, Route> routes = route(router, settled.keySet());
        diagram.links().forEach((id, link) -> {
            Route route = routes.get(id);
            arrows.put(
                    id,
                    route == null
                            ? Objects.requireNonNull(settled.get(id))
                            : new Arrow(link, route, LabelSlot.on(route, router.tracks())));
        });
    }

    public static Scene of(Diagram diagram, Placement placement) {
        var figures = new LinkedHashMap<String, Figure>();
        diagram.nodes()
                .forEach((name, node) -> figures.put(
                        name,
                        Figure.of(
                                node,
                                placement.corner(name),
                                placement.expanded().contains(name))));
        return new Scene(diagram, figures, Map.of());
    }

    /** The scene during a drag. Only the moved nodes' connections are routed again, which keeps a frame short. */
    public Scene moved(Set<String> nodes, Point offset) {
        var movedFigures = new LinkedHashMap<>(figures);
        nodes.forEach(name -> movedFigures.computeIfPresent(name, (unused, figure) -> figure.moved(offset)));
        var settled = new HashMap<LinkId, Arrow>();
        arrows.forEach((id, arrow) -> {
            if (nodes.contains(id.from()) && nodes.contains(id.to())) {
                var label = new LabelSlot(
                        arrow.label().box().moved(offset), arrow.label().beside());
                settled.put(id, new Arrow(arrow.link(), arrow.route().moved(offset), label));
            } else if (!nodes.contains(id.from()) && !nodes.contains(id.to())) {
                settled.put(id, arrow);
            }
        });
        return new Scene(diagram, movedFigures, settled);
    }

    public Diagram diagram() {
        return diagram;
    }

    /** From back to front. */
    public Collection<Figure> figures() {
        return Collections.unmodifiableCollection(figures.values());
    }

    public Collection<Arrow> arrows() {
        return Collections.unmodifiableCollection(arrows.values());
    }

    public Optional<Figure> figure(String name) {
        return Optional.ofNullable(figures.get(name));
    }

    public Optional<Arrow> arrow(LinkId id) {
        return Optional.ofNullable(arrows.get(id));
    }

    /** The frontmost node whose body, port or button is at this point. */
    public Optional<Figure> figureAt(Point point) {
        return figures.values().stream()
                .filter(figure -> figure.box().contains(point)
                        || figure.hasOutputAt(point)
                        || figure.expander().filter(box -> box.contains(point)).isPresent())
                .reduce((behind, inFront) -> inFront);
    }

    /** The connection whose line is at this point, or failing that its label. */
    public Optional<Arrow> arrowAt(Point point) {
        List<Arrow> near = arrows.values().stream()
                .filter(arrow -> arrow.extent().contains(point))
                .toList();
        return Stream.concat(
                        near.stream().filter(arrow -> arrow.route().passesNear(point, LINE_REACH)),
                        near.stream().filter(arrow -> arrow.label().box().contains(point)))
                .findFirst();
    }

    /** All that drawing the scene may touch. */
    public Box extent() {
        return Stream.concat(
                        figures.values().stream().map(Figure::extent),
                        arrows.values().stream().map(Arrow::extent))
                .reduce(Box::union)
                .orElse(new Box(0, 0, 0, 0));
    }

    /** Short connections go first: they have the least choice. */
    private Map<LinkId, Route> route(Router router, Set<LinkId> settled) {
        var fanIn = new HashMap<String, Integer>();
        var fanOut = new HashMap<String, Integer>();
        for (LinkId id : diagram.links().keySet()) {
            fanOut.merge(id.from(), 1, Integer::sum);
            fanIn.merge(id.to(), 1, Integer::sum);
        }
        var routes = new HashMap<LinkId, Route>();
        diagram.links().keySet().stream()
                .filter(id -> !settled.contains(id))
                .sorted(Comparator.comparingDouble(id -> start(id).distanceTo(end(id))))
                .forEach(id -> {
                    boolean merges = fanIn.getOrDefault(id.to(), 0) > fanOut.getOrDefault(id.from(), 0);
                    routes.put(id, router.route(start(id), end(id), merges ? Router.Turn.LATE : Router.Turn.EARLY));
                });
        return routes;
    }

    private Point start(LinkId id) {
        return figure(id.from()).orElseThrow().output();
    }

    private Point end(LinkId id) {
        return figure(id.to()).orElseThrow().input();
    }
}
