package dev.weir.ide.design;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the designer shows of a network, without saying where. Both maps are in the order of the text.
 *
 * @see Diagrams
 */
public record Diagram(Map<String, Node> nodes, Map<LinkId, Link> links) {
    public static final Diagram EMPTY = new Diagram(Map.of(), Map.of());

    public Diagram {
        nodes = Collections.unmodifiableMap(new LinkedHashMap<>(nodes));
        links = Collections.unmodifiableMap(new LinkedHashMap<>(links));
    }

    public Optional<Node> node(String name) {
        return Optional.ofNullable(nodes.get(name));
    }

    public Optional<Link> link(LinkId id) {
        return Optional.ofNullable(links.get(id));
    }

    /**
     * @param detail the line under the name: an adapter's kind, a file, a class or a capacity
     * @param statements a processor's, in module order
     */
    public record Node(String name, Role role, String detail, List<Problem> problems, List<Statement> statements) {}

    /**
     * @param selectors what the source picks in brackets, as written
     * @param eventTypes the types that pass, {@linkplain Stems#summarize summarized}; empty while they are unknown
     */
    public record Link(LinkId id, List<String> selectors, List<String> eventTypes, List<Problem> problems) {}

    /** An error or a warning, in the network or in another file of the project. */
    public record Problem(boolean error, String message, Path file, int line, int column) {}

    /**
     * One of a processor's statements.
     *
     * @param reads the event types, streams, named windows and tables that it takes events from
     * @param writes those that it inserts into
     */
    public record Statement(String name, List<String> reads, List<String> writes, int line) {}
}
