package dev.weir.ui.designer.model;

import dev.weir.epn.Verdict;
import dev.weir.epn.WiringRules;
import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.Placement;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.Stencil;
import dev.weir.ide.design.edit.Draft;
import dev.weir.ide.design.edit.EditRefused;
import dev.weir.ide.design.edit.NodeEdits;
import dev.weir.ide.design.edit.WireEdits;
import dev.weir.ide.design.scene.Arrangement;
import dev.weir.ide.design.scene.Arrow;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ide.design.scene.Point;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a user can do to a design, whether by mouse, key or menu. Each is one step to undo. */
public record Gestures(Design design) {
    public void add(Stencil stencil, Point corner) {
        design.edit("Add " + stencil.label(), draft -> {
            String name = stencil.nameIn(draft);
            return new Change(stencil.addTo(draft), placement().with(Map.of(name, corner)), Selection.of(name));
        });
    }

    /** Adds a node into a connection. */
    public void insert(Stencil stencil, Arrow arrow, Point corner) {
        design.edit("Insert " + stencil.label(), draft -> {
            String name = stencil.nameIn(draft);
            return inserted(stencil.addTo(draft), name, arrow, corner);
        });
    }

    /** Puts a node that has no connections into one. */
    public void insert(String node, Arrow arrow, Point corner) {
        design.edit("Insert " + node, draft -> inserted(draft, node, arrow, corner));
    }

    /** Why the wiring rules forbid a connection, in place of another or as a new one. Empty if they do not. */
    public Optional<String> objection(LinkId link, @Nullable LinkId replaced) {
        return design.currentInsight()
                .map(insight -> replaced == null
                        ? WiringRules.check(insight.analysis(), link.from(), link.to())
                        : WiringRules.checkMove(
                                insight.analysis(), replaced.from(), replaced.to(), link.from(), link.to()))
                .filter(verdict -> !verdict.allowed() && !link.equals(replaced))
                .map(Verdict::reason);
    }

    public void connect(LinkId link, @Nullable LinkId replaced) {
        design.edit(replaced == null ? "Connect" : "Reconnect", draft -> {
            objection(link, replaced).ifPresent(reason -> {
                throw new EditRefused(reason);
            });
            Draft wired =
                    replaced == null ? WireEdits.connect(draft, link) : WireEdits.reconnect(draft, replaced, link);
            return new Change(wired, placement(), replaced == null ? Selection.of(link.to()) : Selection.of(link));
        });
    }

    public boolean rename(String old, String name) {
        return design.edit("Rename " + old, draft -> {
            boolean mergesIntoAnother = draft.syntax().node(name).isPresent();
            return new Change(
                    NodeEdits.rename(draft, old, name),
                    mergesIntoAnother ? placement() : placement().renamed(old, name),
                    Selection.of(name));
        });
    }

    public void delete() {
        Selection doomed = design.selection();
        rewrite(
                "Delete",
                draft -> NodeEdits.delete(WireEdits.disconnect(draft, doomed.links()::contains), doomed.nodes()));
    }

    /** A gesture that changes only the text. */
    public boolean rewrite(String label, UnaryOperator<Draft> edit) {
        return design.edit(label, draft -> new Change(edit.apply(draft), placement(), design.selection()));
    }

    public void move(Point offset) {
        design.arrange("Move", placement().shifted(design.selection().nodes(), offset));
    }

    public void toggle(Figure processor) {
        if (processor.expander().isPresent()) {
            design.arrange(
                    (processor.interior() == null ? "Expand " : "Collapse ") + processor.name(),
                    Arrangement.toggle(design.scene(), placement(), processor));
        }
    }

    public void selectAll() {
        Diagram diagram = design.scene().diagram();
        design.select(Selection.of(diagram.nodes().keySet()));
    }

    private Change inserted(Draft draft, String node, Arrow arrow, Point corner) {
        return new Change(
                WireEdits.insert(draft, arrow.id(), node),
                Arrangement.insert(design.scene(), placement(), arrow, node, corner),
                Selection.of(node));
    }

    private Placement placement() {
        return design.placement();
    }
}
