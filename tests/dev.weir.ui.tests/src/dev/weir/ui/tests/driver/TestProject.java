package dev.weir.ui.tests.driver;

import dev.weir.ui.editor.WeirProjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.ISetSelectionTarget;

/** A project in a temporary folder, imported as {@code weir ide} does it. {@link WorkbenchTest} deletes it. */
public record TestProject(IProject project) {
    public static TestProject empty(String name) throws IOException, CoreException {
        return imported(newFolder(name));
    }

    /** A copy of a folder of {@code samples/}. */
    public static TestProject sample(String name) throws IOException, CoreException {
        Path source = Path.of(System.getProperty("weir.root"), "samples", name);
        Path folder = newFolder(name);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(source.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return imported(folder);
    }

    /** Writes a file behind Eclipse's back, then refreshes. */
    public TestProject with(String path, String text) throws IOException, CoreException {
        Path file = folder().resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        return this;
    }

    public Path folder() {
        return project.getLocation().toPath();
    }

    public IFile file(String path) {
        return project.getFile(path);
    }

    public String read(String path) throws IOException {
        return Files.readString(folder().resolve(path));
    }

    /** Opens the project in the Project Explorer, down to a file. */
    public void reveal(String path) {
        Ui.run(() -> ((ISetSelectionTarget) Ui.page().findView(IPageLayout.ID_PROJECT_EXPLORER))
                .selectReveal(new StructuredSelection(file(path))));
    }

    public IEditorPart open(String path) {
        return Ui.get(() -> IDE.openEditor(Ui.page(), file(path)));
    }

    private static Path newFolder(String name) throws IOException {
        Path parent = Files.createTempDirectory("weir");
        parent.toFile().deleteOnExit();
        return Files.createDirectory(parent.resolve(name));
    }

    private static TestProject imported(Path folder) throws CoreException {
        return new TestProject(WeirProjects.importFolder(folder, new NullProgressMonitor()));
    }
}
