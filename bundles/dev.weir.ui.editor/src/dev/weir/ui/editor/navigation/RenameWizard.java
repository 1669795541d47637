package dev.weir.ui.editor.navigation;

import dev.weir.ui.editor.StatusLine;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.editor.analysis.SourceFile;
import dev.weir.ui.editor.widgets.Forms;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ide.IDE;

/** Asks for the new name. */
public final class RenameWizard extends RefactoringWizard {
    private final RenameRefactoring refactoring;

    private RenameWizard(RenameRefactoring refactoring) {
        super(refactoring, DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
        this.refactoring = refactoring;
        setDefaultPageTitle("Rename");
    }

    public static void open(SourceFile file, int offset) {
        // The language service reads Java from disk, so its edits fit only what is saved.
        WeirProjects.fileAt(file.path())
                .ifPresent(found ->
                        IDE.saveAllEditors(new IResource[] {found.getProject().getFolder("src")}, false));
        try {
            new RefactoringWizardOpenOperation(new RenameWizard(new RenameRefactoring(file, offset)))
                    .run(UiThread.shell(), "Rename");
        } catch (InterruptedException cancelled) {
            StatusLine.show("Nothing was renamed.");
        }
    }

    @Override
    protected void addUserInputPages() {
        addPage(new NamePage());
    }

    private final class NamePage extends UserInputWizardPage {
        NamePage() {
            super("name");
        }

        @Override
        public void createControl(Composite parent) {
            var form = new Composite(parent, SWT.NONE);
            GridLayoutFactory.swtDefaults().numColumns(2).applyTo(form);
            Text name = Forms.field(form, "New &name:");
            name.setText(refactoring.oldName());
            name.selectAll();
            name.addModifyListener(event -> {
                refactoring.setNewName(name.getText().strip());
                setPageComplete(!name.getText().isBlank() && !name.getText().equals(refactoring.oldName()));
            });
            name.setFocus();
            setPageComplete(false);
            setControl(form);
        }
    }
}
