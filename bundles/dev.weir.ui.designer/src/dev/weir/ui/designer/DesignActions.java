package dev.weir.ui.designer;

import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Placement;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.Starter;
import dev.weir.ide.design.scene.Figure;
import dev.weir.ui.designer.canvas.DiagramCanvas;
import dev.weir.ui.designer.canvas.Keys;
import dev.weir.ui.designer.canvas.NameEditor;
import dev.weir.ui.designer.live.LiveMode;
import dev.weir.ui.designer.model.AutoLayout;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.designer.model.Gestures;
import dev.weir.ui.designer.model.Pasteboard;
import dev.weir.ui.designer.panels.Palette;
import dev.weir.ui.designer.panels.PropertiesPanel;
import dev.weir.ui.editor.LatestRequest;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchCommandConstants;

/** Everything that the Design page's menu, tool bar and keys offer, each listed once. */
final class DesignActions {
    private static final double ZOOM_STEP = 1.25;

    private final DiagramCanvas canvas;
    private final Design design;
    private final Gestures gestures;
    private final LatestRequest layout;
    private final List<List<Command>> groups;

    DesignActions(DiagramCanvas canvas, Keys keys, LiveMode live, Palette palette, PropertiesPanel properties) {
        this.canvas = canvas;
        design = canvas.design();
        gestures = new Gestures(design);
        layout = new LatestRequest("Laying out " + design.file().getFileName(), canvas);
        groups = List.of(nodeCommands(keys, palette, properties), editCommands(), viewCommands(live));
    }

    void install(Composite toolBarParent, IEditorSite site) {
        new CommandBindings(canvas, groups).install(toolBarParent, site);
    }

    private List<Command> nodeCommands(Keys keys, Palette palette, PropertiesPanel properties) {
        return List.of(
                Command.of("Open", () -> NodeSources.open(design, selection(), null))
                        .key(SWT.CR)
                        .when(this::one),
                Command.of("Show in Source", () -> NodeSources.showDeclaration(design, selection()))
                        .key('s')
                        .when(this::one),
                Command.of("Create Its File", () -> starter().ifPresent(NodeSources::create))
                        .key('i')
                        .when(() -> starter().isPresent()),
                Command.of("Expand or Collapse", () -> processor().ifPresent(gestures::toggle))
                        .key('e')
                        .when(() -> processor().isPresent()),
                Command.of("Connect", () -> keys.startConnecting(true))
                        .key('c')
                        .when(() -> selection().onlyNode().isPresent()),
                Command.of("Move Its Target", () -> keys.startConnecting(true))
                        .key('c')
                        .when(() -> selection().onlyLink().isPresent()),
                Command.of("Move Its Source", () -> keys.startConnecting(false))
                        .key('C')
                        .when(() -> selection().onlyLink().isPresent()),
                Command.of("Select Next Connection", keys::selectNextConnection)
                        .key('n')
                        .when(this::one),
                Command.of("Properties", properties::setFocus).key('p').when(this::one),
                Command.of("Add from the Palette", palette::setFocus).key('a'));
    }

    private List<Command> editCommands() {
        var pasteboard = new Pasteboard(design);
        return List.of(
                Command.of("Rename", () -> NameEditor.openOnSelection(canvas))
                        .handling(IWorkbenchCommandConstants.FILE_RENAME)
                        .when(() -> selection().onlyNode().isPresent()),
                Command.of("Cut", () -> {
                            if (pasteboard.copy()) {
                                gestures.delete();
                            }
                        })
                        .handling(IWorkbenchCommandConstants.EDIT_CUT)
                        .when(() -> !selection().nodes().isEmpty()),
                Command.of("Copy", pasteboard::copy)
                        .handling(IWorkbenchCommandConstants.EDIT_COPY)
                        .when(() -> !selection().nodes().isEmpty()),
                Command.of("Paste", () -> {
                            pasteboard.paste();
                            canvas.revealSelection();
                        })
                        .handling(IWorkbenchCommandConstants.EDIT_PASTE),
                Command.of("Delete", gestures::delete)
                        .handling(IWorkbenchCommandConstants.EDIT_DELETE)
                        .key(SWT.BS)
                        .when(() -> selection().size() > 0),
                Command.of("Select All", gestures::selectAll).handling(IWorkbenchCommandConstants.EDIT_SELECT_ALL));
    }

    private List<Command> viewCommands(LiveMode live) {
        return List.of(
                Command.of("Lay Out", this::layOut).key('l').icon("layout"),
                Command.of("Snap to Grid", () -> canvas.setSnapping(!canvas.isSnapping()))
                        .key('g')
                        .icon("grid")
                        .checked(canvas::isSnapping),
                Command.of("Zoom Out", () -> zoomBy(1 / ZOOM_STEP)).key('-').icon("zoom-out"),
                Command.of("Zoom In", () -> zoomBy(ZOOM_STEP)).key('+').icon("zoom-in"),
                Command.of("Actual Size", () -> canvas.zoomTo(1)).key('0'),
                Command.of("Fit", canvas::fit).key('f').icon("fit"),
                Command.of("Live Figures", () -> live.setEnabled(!live.isEnabled()))
                        .key('v')
                        .icon("live")
                        .checked(live::isEnabled),
                Command.of("Export as SVG or PNG…", () -> Export.ask(canvas))
                        .key('x')
                        .icon("export"));
    }

    private void layOut() {
        Diagram diagram = design.scene().diagram();
        Placement placement = design.placement();
        layout.submit(0, () -> AutoLayout.all(diagram, placement), corners -> {
            design.arrange("Lay Out", design.placement().with(corners));
            canvas.fit();
        });
    }

    private void zoomBy(double factor) {
        canvas.zoomTo(canvas.viewport().zoom() * factor);
    }

    private Selection selection() {
        return design.selection();
    }

    private boolean one() {
        return selection().size() == 1;
    }

    private Optional<Figure> processor() {
        return selection()
                .onlyNode()
                .flatMap(design.scene()::figure)
                .filter(figure -> figure.expander().isPresent());
    }

    private Optional<Starter> starter() {
        return selection()
                .onlyNode()
                .flatMap(node -> design.currentInsight()
                        .map(insight -> insight.starters().get(node)));
    }
}
