package dev.weir.ui.designer;

import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Diagrams;
import dev.weir.ide.design.Placement;
import dev.weir.ide.design.scene.Scene;
import dev.weir.ui.designer.model.AutoLayout;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IStartup;

/** Loads the parser and ELK in the background, which would otherwise delay the first diagram. */
public final class Preload implements IStartup {
    @Override
    public void earlyStartup() {
        Job job = Job.createSystem("Preparing the network designer", monitor -> {
            Diagram diagram = Diagrams.outline(NetworkSyntax.parse("a -> b -> c a -> c"), Diagram.EMPTY);
            Scene.of(diagram, Placement.NONE.with(AutoLayout.all(diagram, Placement.NONE)));
        });
        job.setPriority(Job.DECORATE);
        job.schedule();
    }
}
