package dev.weir.ide.design;

import dev.weir.ide.design.scene.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How the user has arranged a diagram. It may name nodes that the text has lost, which keeps their place in case they
 * come back.
 *
 * @param corners the top left corner of each node
 * @param expanded the processors that show their statements
 */
public record Placement(Map<String, Point> corners, Set<String> expanded) {
    public static final Placement NONE = new Placement(Map.of(), Set.of());

    public Placement {
        corners = Map.copyOf(corners);
        expanded = Set.copyOf(expanded);
    }

    public Point corner(String node) {
        return corners.getOrDefault(node, Point.ORIGIN);
    }

    public Placement with(Map<String, Point> moved) {
        var all = new HashMap<>(corners);
        all.putAll(moved);
        return new Placement(all, expanded);
    }

    public Placement shifted(Set<String> nodes, Point offset) {
        var moved = new HashMap<String, Point>();
        nodes.forEach(node -> moved.put(node, corner(node).plus(offset)));
        return with(moved);
    }

    public Placement withExpanded(String node, boolean shown) {
        var names = new HashSet<>(expanded);
        if (shown) {
            names.add(node);
        } else {
            names.remove(node);
        }
        return new Placement(corners, names);
    }

    public Placement renamed(String old, String name) {
        return with(Map.of(name, corner(old))).withExpanded(name, expanded.contains(old));
    }

    /** Follows renames in the text: a new name where another has vanished takes over that one's place. */
    public Placement followingRenames(Diagram before, Diagram after) {
        List<String> old = List.copyOf(before.nodes().keySet());
        List<String> now = List.copyOf(after.nodes().keySet());
        Placement result = this;
        for (int i = 0; i < Math.min(old.size(), now.size()); i++) {
            if (!corners.containsKey(now.get(i)) && after.node(old.get(i)).isEmpty()) {
                result = result.renamed(old.get(i), now.get(i));
            }
        }
        return result;
    }

    /** This placement, and another's for the nodes that this one lacks. */
    public Placement filledFrom(Placement other) {
        var names = new HashSet<>(other.expanded);
        names.removeAll(corners.keySet());
        names.addAll(expanded);
        return new Placement(other.with(corners).corners, names);
    }

    public Placement without(Set<String> nodes) {
        var rest = new HashSet<>(corners.keySet());
        rest.removeAll(nodes);
        return restrictedTo(rest);
    }

    public Placement restrictedTo(Set<String> nodes) {
        var kept = new HashMap<>(corners);
        kept.keySet().retainAll(nodes);
        var stillExpanded = new HashSet<>(expanded);
        stillExpanded.retainAll(nodes);
        return new Placement(kept, stillExpanded);
    }
}
