package dev.weir.ui.editor.workbench;

import dev.weir.project.ApiLocation;
import dev.weir.project.Project;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.WeirProjects;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.ClasspathContainerInitializer;
import org.eclipse.jdt.core.IClasspathContainer;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;

/** The class path container with Weir's API and the project's {@code lib/*.jar}. It keeps paths out of the project. */
public final class Libraries extends ClasspathContainerInitializer {
    static final IPath PATH = IPath.fromPortableString("dev.weir.LIBRARIES");

    /** Keeps the container current as jars come and go. */
    static void watch() {
        ResourcesPlugin.getWorkspace().addResourceChangeListener(Libraries::changed, IResourceChangeEvent.POST_CHANGE);
    }

    @Override
    public void initialize(IPath path, IJavaProject project) throws CoreException {
        IClasspathEntry[] entries = Stream.concat(
                        Stream.of(ApiLocation.path()),
                        Project.at(WeirProjects.pathOf(project.getProject())).libraries().stream())
                .map(jar -> JavaCore.newLibraryEntry(IPath.fromPath(jar), null, null))
                .toArray(IClasspathEntry[]::new);
        JavaCore.setClasspathContainer(
                path, new IJavaProject[] {project}, new IClasspathContainer[] {new Container(entries)}, null);
    }

    @Override
    public Object getComparisonID(IPath path, IJavaProject project) {
        return project;
    }

    private static void changed(IResourceChangeEvent event) {
        for (IResourceDelta delta : event.getDelta().getAffectedChildren(IResourceDelta.CHANGED)) {
            if (delta.findMember(IPath.fromPortableString("lib")) != null) {
                IJavaProject project = JavaCore.create(delta.getResource().getProject());
                Background.run("Updating Weir libraries", monitor -> {
                    if (project.exists()) {
                        new Libraries().initialize(PATH, project);
                    }
                });
            }
        }
    }

    private static final class Container implements IClasspathContainer {
        private final IClasspathEntry[] entries;

        Container(IClasspathEntry[] entries) {
            this.entries = entries;
        }

        @Override
        public IClasspathEntry[] getClasspathEntries() {
            return entries;
        }

        @Override
        public String getDescription() {
            return "Weir Libraries";
        }

        @Override
        public int getKind() {
            return K_APPLICATION;
        }

        @Override
        public IPath getPath() {
            return PATH;
        }
    }
}
