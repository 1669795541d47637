package dev.weir.ui.editor.wizard;

import dev.weir.ide.templates.ProjectTemplate;
import dev.weir.project.Project;
import dev.weir.ui.editor.widgets.Forms;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** Asks for a name, a place and something to start from. */
@SuppressWarnings("NullAway.Init") // The fields are set by createControl.
final class NewProjectPage extends WizardPage {
    private final Optional<Starter> chosen;
    private Text name;
    private Text parentFolder;
    private Table starters;

    NewProjectPage(Optional<Starter> chosen) {
        super("project", "Weir project", null);
        this.chosen = chosen;
        setDescription("Rules, a network and a passing test, ready to deploy.");
    }

    Path folder() {
        return Path.of(parentFolder.getText().strip(), name.getText().strip()).toAbsolutePath();
    }

    Starter starter() {
        return (Starter) starters.getSelection()[0].getData();
    }

    @Override
    public void createControl(Composite parent) {
        Composite form = Forms.padded(parent, 3);
        name = Forms.spanning(2, Forms.field(form, "&Name:"));
        parentFolder = Forms.field(form, "Create &in:");
        parentFolder.setText(defaultParent().toString());
        Forms.button(form, "&Browse...", this::browse);
        GridDataFactory.swtDefaults().span(3, 1).indent(0, 8).applyTo(Forms.label(form, "&Start from:"));
        starters = new Table(form, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .hint(760, 220)
                .grab(true, true)
                .applyTo(starters);
        listStarters();
        name.addModifyListener(event -> validate());
        parentFolder.addModifyListener(event -> validate());
        starters.addListener(SWT.Selection, event -> validate());
        setPageComplete(false);
        chosen.ifPresent(starter -> name.setText(starter.name()));
        name.selectAll();
        setControl(form);
    }

    private void listStarters() {
        List<TableColumn> columns = List.of(new TableColumn(starters, SWT.LEFT), new TableColumn(starters, SWT.LEFT));
        try {
            for (Starter starter : Starter.all()) {
                var item = new TableItem(starters, SWT.NONE);
                item.setText(new String[] {starter.label(), starter.description()});
                item.setData(starter);
                if (starters.getItemCount() == 1 || chosen.map(Starter::label).equals(Optional.of(starter.label()))) {
                    starters.setSelection(item);
                }
            }
        } catch (IOException e) {
            setErrorMessage("Cannot read the samples: " + e.getMessage());
        }
        columns.forEach(TableColumn::pack);
    }

    private void browse() {
        var dialog = new DirectoryDialog(getShell());
        dialog.setText("Create the Project In");
        dialog.setFilterPath(parentFolder.getText());
        Optional.ofNullable(dialog.open()).ifPresent(parentFolder::setText);
    }

    private void validate() {
        Optional<String> problem = problem();
        setErrorMessage(name.getText().isEmpty() ? null : problem.orElse(null));
        setPageComplete(problem.isEmpty());
    }

    private Optional<String> problem() {
        Optional<String> refusal = ProjectTemplate.refusal(name.getText().strip());
        if (refusal.isPresent()) {
            return refusal;
        }
        if (!new File(parentFolder.getText().strip()).isDirectory()) {
            return Optional.of("There is no folder '" + parentFolder.getText() + "'.");
        }
        if (Files.exists(folder())) {
            return Optional.of(folder() + " exists already. Choose another name.");
        }
        return starters.getSelectionCount() == 0 ? Optional.of("Choose what to start from.") : Optional.empty();
    }

    /** What {@code weir ide} opened, or where it was run, unless that would put one project inside another. */
    private static Path defaultParent() {
        Path opened = Path.of(System.getProperty("weir.open", "")).toAbsolutePath();
        return Project.find(opened)
                .map(project -> project.root().getParent())
                .orElse(Project.containing(opened).root());
    }
}
