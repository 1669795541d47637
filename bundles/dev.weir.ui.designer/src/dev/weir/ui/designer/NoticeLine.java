package dev.weir.ui.designer;

import dev.weir.epl.Diagnostic;
import dev.weir.ide.design.Starter;
import dev.weir.ui.designer.live.LiveMode;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.widgets.Forms;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** The line above the diagram, which says the one thing that matters most now, and offers what to do about it. */
final class NoticeLine {
    /** @param icon one of {@link ISharedImages} */
    private record Notice(@Nullable String icon, String text, String offer, Runnable accept) {
        Notice(@Nullable String icon, String text) {
            this(icon, text, "", () -> {});
        }
    }

    private final Design design;
    private final LiveMode live;
    private final CLabel label;
    private final Link offer;

    NoticeLine(Composite parent, Design design, LiveMode live) {
        this.design = design;
        this.live = live;
        label = Forms.wide(new CLabel(parent, SWT.NONE));
        offer = new Link(parent, SWT.NONE);
        GridDataFactory.swtDefaults().applyTo(offer);
        offer.addListener(SWT.Selection, event -> notice().accept.run());
        design.onChange(this::update);
        live.onChange(this::update);
    }

    private void update() {
        Notice notice = notice();
        String link = notice.offer.isEmpty() ? "" : "<a>" + notice.offer.replace("&", "&&") + "</a>";
        label.setImage(
                notice.icon == null
                        ? null
                        : PlatformUI.getWorkbench().getSharedImages().getImage(notice.icon));
        label.setText(notice.text.replace("&", "&&"));
        if (!link.equals(offer.getText())) {
            offer.setText(link);
            offer.requestLayout();
        }
    }

    private Notice notice() {
        return design.syntaxError()
                .map(this::syntaxError)
                .or(() -> Optional.of(design.refusal())
                        .filter(reason -> !reason.isEmpty())
                        .map(reason -> new Notice(ISharedImages.IMG_OBJS_ERROR_TSK, reason)))
                .or(() -> design.selection().onlyNode().flatMap(this::missingFile))
                .or(() -> design.layoutFault().map(fault -> new Notice(ISharedImages.IMG_OBJS_WARN_TSK, fault)))
                .orElseGet(() -> new Notice(null, live.summary()));
    }

    private Notice syntaxError(Diagnostic error) {
        return new Notice(
                ISharedImages.IMG_OBJS_ERROR_TSK,
                "Line " + error.line() + ": " + error.message(),
                "Show in Source",
                () -> Editors.select(
                        design.file(), error.range().offset(), error.range().length()));
    }

    private Optional<Notice> missingFile(String node) {
        Optional<Starter> starter =
                design.currentInsight().map(insight -> insight.starters().get(node));
        return starter.map(file -> new Notice(
                ISharedImages.IMG_OBJS_INFO_TSK,
                node + " has no file yet. It will be written for the events that reach it.",
                "Create " + file.file().getFileName(),
                () -> NodeSources.create(file)));
    }
}
