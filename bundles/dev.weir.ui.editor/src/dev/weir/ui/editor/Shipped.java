package dev.weir.ui.editor;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import org.eclipse.core.runtime.FileLocator;
import org.osgi.framework.FrameworkUtil;

/** Finds the tutorial and the samples: beside the launcher, or in another Eclipse, in this plug-in's copy of them. */
public final class Shipped {
    private Shipped() {}

    public static Path samples() throws IOException {
        return root().resolve("samples");
    }

    public static Path tutorial() throws IOException {
        return root().resolve("docs/tutorial.md");
    }

    private static Path root() throws IOException {
        String besideLauncher = System.getProperty("weir.root");
        if (besideLauncher != null) {
            return Path.of(besideLauncher);
        }
        URL copy = FrameworkUtil.getBundle(Shipped.class).getResource("shipped/");
        if (copy == null) {
            throw new IOException("This build has none. Start it with -Dweir.root=CHECKOUT.");
        }
        return new File(FileLocator.toFileURL(copy).getPath()).toPath();
    }
}
