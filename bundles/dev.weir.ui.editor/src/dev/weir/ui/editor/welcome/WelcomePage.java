package dev.weir.ui.editor.welcome;

import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.Views;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.widgets.Forms;
import dev.weir.ui.editor.wizard.NewProjectWizard;
import dev.weir.ui.editor.wizard.Starter;
import dev.weir.ui.editor.workbench.OpenPathJob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.statushandlers.StatusManager;
import org.jspecify.annotations.Nullable;

/** Offers the tutorial, a new project and the samples. */
@SuppressWarnings("NullAway.Init") // The field is set by createPartControl.
public final class WelcomePage extends EditorPart {
    private static final String ID = "dev.weir.ui.editor.welcome";

    private Composite page;

    /** Help, Welcome to Weir. */
    public static final class Command extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            open();
            return null;
        }
    }

    /** UI thread only. */
    public static void open() {
        try {
            UiThread.page().openEditor(WelcomeInput.INSTANCE, ID);
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
        }
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public void createPartControl(Composite parent) {
        var scrolled = new ScrolledComposite(parent, SWT.V_SCROLL);
        page = new Composite(scrolled, SWT.NONE);
        page.setBackground(parent.getDisplay().getSystemColor(SWT.COLOR_LIST_BACKGROUND));
        page.setBackgroundMode(SWT.INHERIT_FORCE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(40, 16)
                .spacing(28, 10)
                .applyTo(page);

        heading("Welcome to Weir", JFaceResources.getHeaderFont());
        offer(
                "Take the tutorial",
                "Ten minutes from a first rule to a running application.",
                WelcomePage::showTutorial);
        offer("New project", "Rules, a network and a passing test.", () -> NewProjectWizard.open(Optional.empty()));
        offer("Open a folder", "A project of yours, or a folder of projects.", WelcomePage::openFolder);
        heading("Start from a sample", JFaceResources.getBannerFont());
        offerSamples();

        scrolled.setContent(page);
        scrolled.setExpandHorizontal(true);
        scrolled.setExpandVertical(true);
        scrolled.addListener(
                SWT.Resize,
                event -> scrolled.setMinHeight(page.computeSize(scrolled.getClientArea().width, SWT.DEFAULT).y));
    }

    private void offerSamples() {
        try {
            for (Starter sample : Starter.samples()) {
                offer(sample.name(), sample.description(), () -> NewProjectWizard.open(Optional.of(sample)));
            }
        } catch (IOException e) {
            Forms.setWrapped(
                    Forms.spanning(2, Forms.wrappingLabel(page)), "Cannot read the samples: " + e.getMessage());
        }
    }

    private void heading(String text, Font font) {
        Label label = Forms.label(page, text);
        label.setFont(font);
        GridDataFactory.fillDefaults().span(2, 1).indent(0, 16).applyTo(label);
    }

    private void offer(String name, String description, Runnable task) {
        var link = new Link(page, SWT.NONE);
        link.setText("<a>" + name + "</a>");
        link.addListener(SWT.Selection, event -> task.run());
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(link);
        Forms.setWrapped(Forms.wrappingLabel(page), description);
    }

    private static void showTutorial() {
        Views.show(WeirUi.TUTORIAL_VIEW, TutorialView.class, IWorkbenchPage.VIEW_ACTIVATE);
    }

    private static void openFolder() {
        var dialog = new DirectoryDialog(UiThread.shell());
        dialog.setText("Open a Folder");
        Optional.ofNullable(dialog.open()).ifPresent(folder -> new OpenPathJob(Path.of(folder)).schedule());
    }

    @Override
    public void setFocus() {
        page.setFocus();
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        // The page is never dirty.
    }

    @Override
    public void doSaveAs() {
        // Not allowed.
    }
}
