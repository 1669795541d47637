package dev.weir.ui.editor.wizard;

import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.workbench.OpenPathJob;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;

/** File, New, Weir Project. */
public final class NewProjectWizard extends Wizard implements INewWizard {
    private final NewProjectPage page;

    public NewProjectWizard() {
        this(Optional.empty());
    }

    private NewProjectWizard(Optional<Starter> chosen) {
        page = new NewProjectPage(chosen);
        setWindowTitle("New Weir Project");
        setNeedsProgressMonitor(true);
    }

    /** UI thread only. */
    public static void open(Optional<Starter> chosen) {
        new WizardDialog(UiThread.shell(), new NewProjectWizard(chosen)).open();
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        // The selection makes no difference.
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Path folder = page.folder();
        Starter starter = page.starter();
        try {
            getContainer().run(true, false, monitor -> {
                try {
                    starter.writer().write(folder);
                } catch (IOException | IllegalArgumentException e) {
                    throw new InvocationTargetException(e);
                }
            });
        } catch (InvocationTargetException e) {
            page.setErrorMessage(
                    "Cannot create " + folder + ": " + e.getTargetException().getMessage());
            return false;
        } catch (InterruptedException cancelled) {
            return false;
        }
        new OpenPathJob(folder).schedule();
        return true;
    }
}
