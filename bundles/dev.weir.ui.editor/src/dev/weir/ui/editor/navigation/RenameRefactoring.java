package dev.weir.ui.editor.navigation;

import dev.weir.ide.Location;
import dev.weir.ide.Rename;
import dev.weir.ide.RenameRefusedException;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.editor.analysis.Analysis;
import dev.weir.ui.editor.analysis.SourceFile;
import dev.weir.ui.editor.source.Documents;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceChange;

/** Renames across rules, networks and Java, as one step that can be previewed and undone. */
final class RenameRefactoring extends Refactoring {
    private final SourceFile file;
    private final int offset;
    private String oldName = "";
    private String newName = "";
    private Rename rename = new Rename(Map.of(), Map.of());

    RenameRefactoring(SourceFile file, int offset) {
        this.file = file;
        this.offset = offset;
    }

    String oldName() {
        return oldName;
    }

    void setNewName(String name) {
        newName = name;
    }

    @Override
    public String getName() {
        return "Rename";
    }

    @Override
    public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
        try {
            Location target = file.service().renameTarget(file.path(), offset);
            oldName = Analysis.get()
                    .textOf(target.file())
                    .substring(target.range().offset(), target.range().end());
            return new RefactoringStatus();
        } catch (RenameRefusedException e) {
            return RefactoringStatus.createFatalErrorStatus(e.getMessage());
        }
    }

    @Override
    public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
        try {
            rename = file.service().rename(file.path(), offset, newName);
        } catch (RenameRefusedException e) {
            return RefactoringStatus.createFatalErrorStatus(e.getMessage());
        }
        return rename.edits().keySet().stream()
                .filter(path -> WeirProjects.fileAt(path).isEmpty())
                .findFirst()
                .map(path -> RefactoringStatus.createFatalErrorStatus(
                        path + " is outside the workspace. Import its folder, then rename."))
                .orElseGet(RefactoringStatus::new);
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        var all = new CompositeChange("Rename '" + oldName + "' to '" + newName + "'");
        rename.edits().forEach((path, edits) -> {
            IFile edited = WeirProjects.fileAt(path).orElseThrow();
            var change = new TextFileChange(edited.getName(), edited);
            change.setEdit(Documents.toEclipse(edits));
            all.add(change);
        });
        rename.moves()
                .forEach((from, to) -> all.add(new RenameResourceChange(
                        WeirProjects.fileAt(from).orElseThrow().getFullPath(), String.valueOf(to.getFileName()))));
        return all;
    }
}
