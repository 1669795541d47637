package dev.weir.latency;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells from a stack which node a thread was in. That need not be where the delayed event was: it may have been waiting
 * in its adapter while the thread took an earlier event of the same read through a slow POJO.
 *
 * @param classesByNode for each node, the classes that are on the stack only while a thread is in such a node
 */
record NodeCode(Map<String, Set<String>> classesByNode) {
    /** The nodes that run the innermost known class of a stack. Empty if the thread was in none of them. */
    List<String> nodesIn(List<String> stackClasses) {
        for (String name : stackClasses) {
            List<String> nodes = classesByNode.keySet().stream()
                    .filter(node -> classesByNode.getOrDefault(node, Set.of()).contains(name))
                    .sorted()
                    .toList();
            if (!nodes.isEmpty()) {
                return nodes;
            }
        }
        return List.of();
    }
}
