package dev.weir.ui.editor;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;

/** The ids by which Weir's plug-ins, and their {@code plugin.xml} files, refer to each other's parts. */
public final class WeirUi {
    public static final String PERSPECTIVE = "dev.weir.ui.perspective";

    public static final String PROBLEM_MARKER = "dev.weir.ui.editor.problem";

    public static final String NEW_PROJECT_WIZARD = "dev.weir.ui.editor.newProject";

    public static final String PLAYGROUND_VIEW = "dev.weir.ui.editor.playground";
    public static final String TESTS_VIEW = "dev.weir.ui.editor.tests";
    public static final String TUTORIAL_VIEW = "dev.weir.ui.editor.tutorial";
    public static final String SERVERS_VIEW = "dev.weir.ui.server.servers";
    public static final String EVENTS_VIEW = "dev.weir.ui.server.events";
    public static final String REPLAY_VIEW = "dev.weir.ui.server.replay";
    public static final String LATENCY_VIEW = "dev.weir.ui.latency.view";

    private WeirUi() {}

    /** The picture {@code icons/NAME.svg} of the plug-in that a class is in. */
    public static ImageDescriptor icon(Class<?> owner, String name) {
        return ResourceLocator.imageDescriptorFromBundle(owner, "icons/" + name + ".svg")
                .orElseGet(ImageDescriptor::getMissingImageDescriptor);
    }

    /** The same picture, shared and never to be disposed. UI thread only. */
    public static Image image(Class<?> owner, String name) {
        ImageRegistry images = JFaceResources.getImageRegistry();
        String key = FrameworkUtil.getBundle(owner).getSymbolicName() + "/" + name;
        if (images.getDescriptor(key) == null) {
            images.put(key, icon(owner, name));
        }
        return images.get(key);
    }
}
