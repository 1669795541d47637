package dev.weir.ide.design;

import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The nodes and connections that the user has selected. */
public record Selection(Set<String> nodes, Set<LinkId> links) {
    public static final Selection NONE = new Selection(Set.of(), Set.of());

    public Selection {
        nodes = Set.copyOf(nodes);
        links = Set.copyOf(links);
    }

    public static Selection of(String node) {
        return of(Set.of(node));
    }

    public static Selection of(Collection<String> nodes) {
        return new Selection(Set.copyOf(nodes), Set.of());
    }

    public static Selection of(LinkId link) {
        return new Selection(Set.of(), Set.of(link));
    }

    public int size() {
        return nodes.size() + links.size();
    }

    public Optional<String> onlyNode() {
        return size() == 1 ? nodes.stream().findFirst() : Optional.empty();
    }

    public Optional<LinkId> onlyLink() {
        return size() == 1 ? links.stream().findFirst() : Optional.empty();
    }

    /** What is in one of the two selections and not in both. */
    public Selection toggled(Selection other) {
        return new Selection(eitherOnly(nodes, other.nodes), eitherOnly(links, other.links));
    }

    public Selection within(Diagram diagram) {
        var keptNodes = new HashSet<>(nodes);
        var keptLinks = new HashSet<>(links);
        keptNodes.retainAll(diagram.nodes().keySet());
        keptLinks.retainAll(diagram.links().keySet());
        return new Selection(keptNodes, keptLinks);
    }

    private static <T> Set<T> eitherOnly(Set<T> a, Set<T> b) {
        var result = new HashSet<>(a);
        result.addAll(b);
        result.removeIf(element -> a.contains(element) && b.contains(element));
        return result;
    }
}
