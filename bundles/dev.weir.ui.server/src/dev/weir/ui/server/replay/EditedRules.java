package dev.weir.ui.server.replay;

import dev.weir.client.NewRules;
import dev.weir.formats.read.Texts;
import dev.weir.project.Project;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;

/**
 * A project as it stands in the editors. Nothing is saved for a replay, since saving may deploy.
 *
 * @param texts those of the open rules and networks
 */
record EditedRules(Project project, Map<Path, String> texts) {
    /** UI thread only. */
    static EditedRules of(Project project) {
        return new EditedRules(project, Editors.openTexts());
    }

    /** The workspace's project of an application's name, or else the one that is being worked on. UI thread only. */
    static Optional<Project> projectFor(String application) {
        Optional<IResource> active = WeirProjects.activeResource(UiThread.page());
        Stream<IResource> all =
                Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects());
        return Stream.concat(active.stream(), all)
                .flatMap(resource -> WeirProjects.projectOf(resource).stream())
                .filter(project -> project.name().equals(application))
                .findFirst()
                .or(() -> active.flatMap(WeirProjects::projectOf));
    }

    /** Compiles the project's Java. A file outside any project takes the place of a deployed module. */
    NewRules pack() throws IOException {
        if (!project.isLoose()) {
            return NewRules.project(project.root(), texts);
        }
        Path file = project.moduleFiles().getFirst();
        String text = texts.containsKey(file) ? texts.get(file) : Texts.read(file);
        return NewRules.module(String.valueOf(file.getFileName()), text, Optional.empty());
    }
}
