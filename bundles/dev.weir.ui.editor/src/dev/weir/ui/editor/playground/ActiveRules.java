package dev.weir.ui.editor.playground;

import dev.weir.embed.playground.Playground;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.SourceEditor;
import dev.weir.ui.editor.Views;
import dev.weir.ui.editor.analysis.SourceFile;
import dev.weir.ui.editor.source.DocumentFollower;
import java.util.Optional;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.jspecify.annotations.Nullable;

/** Follows the rules editor that was active last, its text and its caret. UI thread only. */
final class ActiveRules implements IPartListener2 {
    private final Runnable onChange;
    private Optional<SourceEditor> editor = Optional.empty();
    private Runnable detach = () -> {};

    ActiveRules(Runnable onChange) {
        this.onChange = onChange;
    }

    void follow(IViewPart view, Widget owner) {
        Views.listen(view, owner, this);
        owner.addListener(SWT.Dispose, event -> detach.run());
        attach(view.getSite().getPage().getActiveEditor());
    }

    Optional<Playground> playground() {
        return editor.map(Editors::documentOf)
                .flatMap(document -> SourceFile.of(document).map(file -> new Playground(file.path(), document.get())));
    }

    int caret() {
        return editor.map(active -> active.viewer().getSelectedRange().x).orElse(0);
    }

    void save() {
        editor.ifPresent(active -> active.getSite().getPage().saveEditor(active, false));
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        attach(part.getPart(false));
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference part) {
        attach(part.getPart(false));
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        if (editor.equals(Optional.ofNullable(part.getPart(false)))) {
            detach.run();
            detach = () -> {};
            editor = Optional.empty();
            onChange.run();
        }
    }

    private void attach(@Nullable IWorkbenchPart part) {
        if (part instanceof SourceEditor source
                && source.getEditorInput().getName().endsWith(".epl")
                && !editor.equals(Optional.of(source))) {
            detach.run();
            editor = Optional.of(source);
            SourceViewer viewer = source.viewer();
            ISelectionChangedListener caretMoved = event -> onChange.run();
            var text = new DocumentFollower(viewer, edit -> onChange.run());
            viewer.addPostSelectionChangedListener(caretMoved);
            text.start();
            detach = () -> {
                viewer.removePostSelectionChangedListener(caretMoved);
                text.stop();
            };
        }
    }
}
