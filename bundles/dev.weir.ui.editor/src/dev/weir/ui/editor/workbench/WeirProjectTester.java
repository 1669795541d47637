package dev.weir.ui.editor.workbench;

import dev.weir.ui.editor.WeirProjects;
import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.resources.IResource;
import org.jspecify.annotations.Nullable;

/** Answers the {@code plugin.xml} tests {@code inProject} and {@code hasScenarios} for a resource. */
public final class WeirProjectTester extends PropertyTester {
    @Override
    public boolean test(Object receiver, String property, Object[] arguments, @Nullable Object expected) {
        var resource = (IResource) receiver;
        boolean isScenario = resource.getName().endsWith(".scenario.yaml");
        if (property.equals("inProject")) {
            return !isScenario
                    && WeirProjects.projectOf(resource)
                            .filter(project -> !project.isLoose())
                            .isPresent();
        }
        return isScenario
                || WeirProjects.projectOf(resource)
                        .filter(project -> !project.scenarioFiles().isEmpty())
                        .isPresent();
    }
}
