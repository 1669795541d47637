package dev.weir.ui.editor;

import dev.weir.ui.editor.analysis.Analysis;
import dev.weir.ui.editor.analysis.SourceFile;
import dev.weir.ui.editor.navigation.DefinitionLink;
import dev.weir.ui.editor.navigation.OutlinePage;
import dev.weir.ui.editor.navigation.ReferenceQuery;
import dev.weir.ui.editor.navigation.RenameWizard;
import dev.weir.ui.editor.source.SourceCommands;
import dev.weir.ui.editor.widgets.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;

/**
 * The Generic Editor with Weir's commands and outline. Colours, completion, hovers, folds and links are bound to the
 * content types in {@code plugin.xml}. It can be a page of a multi-page editor.
 */
@SuppressWarnings("restriction")
public final class SourceEditor extends ExtensionBasedTextEditor {
    private static final String KEY_CONTEXT = "dev.weir.ui.editor.context";

    private final List<IAction> menuActions = new ArrayList<>();

    /** The viewer. The editor's controls must have been created. */
    public SourceViewer viewer() {
        return (SourceViewer) getSourceViewer();
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        Analysis.get();
        super.init(site, input);
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        return type == IContentOutlinePage.class ? type.cast(new OutlinePage(this)) : super.getAdapter(type);
    }

    @Override
    protected void initializeKeyBindingScopes() {
        setKeyBindingScopes(new String[] {KEY_CONTEXT});
    }

    @Override
    protected void createActions() {
        super.createActions();
        var commands = new SourceCommands(viewer());
        add("dev.weir.ui.editor.openDefinition", "Open Definition", () -> atCaret(DefinitionLink::follow));
        add("org.eclipse.ui.genericeditor.findReferences", "Find References", () -> atCaret(ReferenceQuery::start));
        add("dev.weir.ui.editor.rename", "Rename...", () -> atCaret(RenameWizard::open));
        add("dev.weir.ui.editor.format", "Format", () -> edit(commands::format));
        add("dev.weir.ui.editor.toggleComment", "Toggle Comment", () -> edit(commands::toggleComment));
    }

    @Override
    protected void editorContextMenuAboutToShow(IMenuManager menu) {
        super.editorContextMenuAboutToShow(menu);
        menuActions.forEach(action -> menu.appendToGroup(ITextEditorActionConstants.GROUP_EDIT, action));
    }

    private void add(String commandId, String label, Runnable task) {
        IAction action = Actions.of(label, task);
        action.setActionDefinitionId(commandId);
        setAction(commandId, action);
        menuActions.add(action);
    }

    private void atCaret(ObjIntConsumer<SourceFile> command) {
        SourceFile.of(viewer().getDocument()).ifPresent(file -> command.accept(file, viewer().getSelectedRange().x));
    }

    private void edit(Runnable command) {
        if (validateEditorInputState()) {
            command.run();
        }
    }
}
