package dev.weir.ui.editor.workbench;

import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.JavaRuntime;

/** Makes a Weir project a Java project too, compiled as the server will compile it. */
public final class JavaSetup {
    /** Hidden, so that neither the Project Explorer nor a deployment picks it up. */
    private static final String OUTPUT_FOLDER = ".weir/classes";

    private JavaSetup() {}

    /** Leaves a project alone that is a Java project already. */
    public static void configure(IProject project) throws CoreException {
        if (project.hasNature(JavaCore.NATURE_ID)) {
            return;
        }
        IProjectDescription description = project.getDescription();
        description.setNatureIds(Stream.concat(Stream.of(description.getNatureIds()), Stream.of(JavaCore.NATURE_ID))
                .toArray(String[]::new));
        project.setDescription(description, null);

        IJavaProject java = JavaCore.create(project);
        IClasspathEntry[] classPath = {
            optionalSources(project),
            JavaRuntime.getDefaultJREContainerEntry(),
            JavaCore.newContainerEntry(Libraries.PATH)
        };
        java.setRawClasspath(classPath, project.getFullPath().append(OUTPUT_FOLDER), null);
        var options = java.getOptions(false);
        JavaCore.setComplianceOptions(JavaCore.VERSION_21, options);
        options.put(JavaCore.COMPILER_RELEASE, JavaCore.ENABLED);
        java.setOptions(options);
    }

    private static IClasspathEntry optionalSources(IProject project) {
        IClasspathAttribute[] optional = {JavaCore.newClasspathAttribute(IClasspathAttribute.OPTIONAL, "true")};
        return JavaCore.newSourceEntry(project.getFullPath().append("src"), new IPath[0], new IPath[0], null, optional);
    }
}
