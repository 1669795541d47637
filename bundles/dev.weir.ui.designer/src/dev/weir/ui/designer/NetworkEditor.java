package dev.weir.ui.designer;

import dev.weir.ui.designer.model.Design;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.SourceEditor;
import dev.weir.ui.editor.UiThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** The editor of {@code .epn} files: a Design page and a Source page, over one document and one undo stack. */
public final class NetworkEditor extends MultiPageEditorPart implements IGotoMarker {
    private static final int DESIGN = 0;
    private static final int SOURCE = 1;

    private final SourceEditor source = new SourceEditor();

    /** Null while the input is not a local file, such as an old revision; only its source is shown. */
    private @Nullable DesignPage page;

    private boolean reportedMoves;

    public Optional<DesignPage> designPage() {
        return Optional.ofNullable(page);
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        super.init(site, input);
        setPartName(input.getName());
    }

    @Override
    public boolean isDirty() {
        return source.isDirty() || page != null && page.design().hasUnsavedMoves();
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        if (source.isDirty()) {
            source.doSave(monitor);
        }
        try {
            if (page != null && !source.isDirty()) {
                page.design().savePlacement();
            }
        } catch (IOException | CoreException e) {
            monitor.setCanceled(true);
            StatusManager.getManager()
                    .handle(Status.error("The positions of the nodes could not be saved.", e), StatusManager.SHOW);
        }
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSaveAs() {
        source.doSaveAs();
    }

    @Override
    public void gotoMarker(IMarker marker) {
        setActivePage(SOURCE);
        IDE.gotoMarker(source, marker);
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        if (type == ITextEditor.class) {
            return type.cast(source);
        }
        return type == IGotoMarker.class ? type.cast(this) : super.getAdapter(type);
    }

    @Override
    protected void createPages() {
        var holder = new Composite(getContainer(), SWT.NONE);
        holder.setLayout(new FillLayout());
        setPageText(addPage(holder), "Design");
        try {
            setPageText(addPage(source, getEditorInput()), "Source");
        } catch (PartInitException e) {
            throw new IllegalStateException("The Source page could not be created", e);
        }
        fillDesignPage(holder);
        setActivePage(page == null ? SOURCE : DESIGN);
    }

    @Override
    protected void pageChange(int index) {
        super.pageChange(index);
        if (index == DESIGN && page != null) {
            page.design().refresh();
        }
    }

    /** The Source page follows its file through a rename or a Save As, and the rest follows the Source page. */
    @Override
    protected void handlePropertyChange(int property) {
        if (property == PROP_INPUT || property == PROP_TITLE) {
            UiThread.later(getContainer(), this::followInput);
        }
        super.handlePropertyChange(property);
    }

    private void followInput() {
        if (!source.getEditorInput().equals(getEditorInput())) {
            setInputWithNotify(source.getEditorInput());
            setPartName(getEditorInput().getName());
            fillDesignPage((Composite) getControl(DESIGN));
            pageChange(getActivePage());
        }
    }

    private void fillDesignPage(Composite holder) {
        DesignPage old = page;
        page = null;
        if (old != null) {
            old.dispose();
        }
        if (getEditorInput() instanceof IURIEditorInput input
                && "file".equals(input.getURI().getScheme())) {
            Path file = Path.of(input.getURI());
            page = new DesignPage(
                    holder,
                    getEditorSite(),
                    owner -> new Design(file, Editors.documentOf(source), owner, source::validateEditorInputState));
            Design design = page.design();
            design.onChange(this::reportDirtiness);
            if (old != null && old.design().isArranged()) {
                design.arrange("Keep positions", old.design().placement());
            }
            holder.layout();
        }
    }

    private void reportDirtiness() {
        if (page != null && page.design().hasUnsavedMoves() != reportedMoves) {
            reportedMoves = !reportedMoves;
            firePropertyChange(PROP_DIRTY);
        }
    }
}
