package dev.weir.ui.designer.model;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.Placement;
import dev.weir.ide.design.scene.Arrangement;
import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Places nodes with ELK's layered algorithm, so that events flow from left to right. Not for the UI thread. */
public final class AutoLayout {
    static {
        LayoutMetaDataService.getInstance().registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
    }

    /** How many times ELK tries to reduce crossings. Its default of 7 finds little more. */
    private static final int THOROUGHNESS = 3;

    /** Up to this size, unconnected parts share the same columns, in the text's order. Larger ones are tiled. */
    private static final int MOST_IN_ONE_FLOW = 30;

    private AutoLayout() {}

    /** A corner for every node. */
    public static Map<String, Point> all(Diagram diagram, Placement placement) {
        ElkNode graph = newGraph(diagram);
        var nodes = new LinkedHashMap<String, ElkNode>();
        diagram.nodes().forEach((name, node) -> nodes.put(name, addNode(graph, boxOf(node, Point.ORIGIN, placement))));
        for (LinkId link : diagram.links().keySet()) {
            ElkGraphUtil.createSimpleEdge(
                    Objects.requireNonNull(nodes.get(link.from())).getPorts().getLast(),
                    Objects.requireNonNull(nodes.get(link.to())).getPorts().getFirst());
        }
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        var corners = new LinkedHashMap<String, Point>();
        nodes.forEach((name, node) -> corners.put(name, new Point((int) node.getX(), (int) node.getY()).snapped()));
        return corners;
    }

    /**
     * A corner for each node that has none. It stands as ELK would put it relative to a neighbour that has one, moved
     * down until it covers nothing.
     */
    public static Map<String, Point> newcomers(Diagram diagram, Placement placement) {
        if (placement.corners().keySet().containsAll(diagram.nodes().keySet())) {
            return Map.of();
        }
        Map<String, Point> ideal = all(diagram, placement);
        var placed = new HashMap<String, Box>();
        diagram.nodes().forEach((name, node) -> {
            if (placement.corners().containsKey(name)) {
                placed.put(name, boxOf(node, placement.corner(name), placement));
            }
        });
        if (placed.isEmpty()) {
            return ideal;
        }
        Box used = placed.values().stream().reduce(Box::union).orElseThrow();
        var belowAll = new Point(used.x(), used.bottom() + Arrangement.ROW_GAP);
        var corners = new HashMap<String, Point>();
        ideal.forEach((name, corner) -> {
            if (!placed.containsKey(name)) {
                Point wanted = shiftOfANeighbour(name, diagram, placed, ideal)
                        .map(corner::plus)
                        .orElse(belowAll);
                Box box = boxOf(diagram.node(name).orElseThrow(), wanted, placement);
                Point free = Arrangement.firstFreeBelow(box, placed.values());
                corners.put(name, free);
                placed.put(name, box.moved(free.minus(wanted)));
            }
        });
        return corners;
    }

    /** How far a placed neighbour is from where ELK would have it. */
    private static Optional<Point> shiftOfANeighbour(
            String name, Diagram diagram, Map<String, Box> placed, Map<String, Point> ideal) {
        for (LinkId link : diagram.links().keySet()) {
            String other = link.from().equals(name) ? link.to() : link.from();
            Box box = placed.get(other);
            if (link.touches(name) && box != null) {
                return Optional.of(box.corner().minus(Objects.requireNonNull(ideal.get(other))));
            }
        }
        return Optional.empty();
    }

    private static Box boxOf(Diagram.Node node, Point corner, Placement placement) {
        return Figure.of(node, corner, placement.expanded().contains(node.name()))
                .box();
    }

    private static ElkNode newGraph(Diagram diagram) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        graph.setProperty(
                LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, diagram.nodes().size() > MOST_IN_ONE_FLOW);
        graph.setProperty(LayeredOptions.THOROUGHNESS, THOROUGHNESS);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.LEFTUP);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, (double) Arrangement.ROW_GAP);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, (double) Point.GRID);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, (double) Arrangement.ROW_GAP + Point.GRID);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, (double) Arrangement.COLUMN_GAP);
        return graph;
    }

    private static ElkNode addNode(ElkNode graph, Box size) {
        ElkNode node = ElkGraphUtil.createNode(graph);
        node.setDimensions(size.width(), size.height());
        node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
        addPort(node, PortSide.WEST, 0);
        addPort(node, PortSide.EAST, size.width());
        return node;
    }

    private static void addPort(ElkNode node, PortSide side, int x) {
        ElkPort port = ElkGraphUtil.createPort(node);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        port.setLocation(x, Figure.HEIGHT / 2.0);
    }
}
