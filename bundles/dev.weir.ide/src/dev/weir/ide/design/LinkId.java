package dev.weir.ide.design;

/** A connection, by the nodes that it joins. All the arrows in a text from one node to another are one connection. */
public record LinkId(String from, String to) {
    public boolean touches(String node) {
        return from.equals(node) || to.equals(node);
    }

    @Override
    public String toString() {
        return from + " → " + to;
    }
}
