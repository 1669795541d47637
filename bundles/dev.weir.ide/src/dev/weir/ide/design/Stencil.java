package dev.weir.ide.design;

import dev.weir.epn.syntax.NodeKind;
import dev.weir.ide.design.edit.Draft;
import dev.weir.ide.design.edit.Names;
import dev.weir.ide.design.edit.NodeEdits;
import java.util.List;

/**
 * An entry of the palette: a kind of node, and how a new one is declared.
 *
 * @param group the palette's heading above it
 * @param name what a new node is called, if that name is free
 * @param rest the declaration's text after the name
 */
public record Stencil(String group, String label, String help, Role role, String name, String rest) {
    public String nameIn(Draft draft) {
        return Names.freeName(draft.syntax(), name);
    }

    public Draft addTo(Draft draft) {
        NodeKind kind = switch (role) {
            case INPUT, OUTPUT -> NodeKind.ADAPTER;
            case PROCESSOR -> NodeKind.PROCESSOR;
            case POJO -> NodeKind.POJO;
            case CHANNEL, QUEUE, UNDECLARED -> NodeKind.CHANNEL;
        };
        return NodeEdits.declare(draft, List.of(kind.keyword() + " " + Names.name(nameIn(draft)) + rest));
    }
}
