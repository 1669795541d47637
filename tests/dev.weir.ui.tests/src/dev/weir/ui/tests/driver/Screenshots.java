package dev.weir.ui.tests.driver;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/**
 * Takes the pictures in the docs during ordinary tests, so that they show what the product does today. Nothing is
 * written unless the system property {@code weir.screenshots} names a folder, as {@code releng/screenshots} does.
 */
public final class Screenshots {
    private static final String FOLDER = System.getProperty("weir.screenshots", "");
    private static final int ANIMATION_MS = 600;

    private Screenshots() {}

    public static boolean enabled() {
        return !FOLDER.isEmpty();
    }

    /** The workbench window, with whatever lies over it. */
    public static void save(String name) {
        save(name, Ui.get(() -> Ui.window().getShell()));
    }

    public static void save(String name, Control control) {
        save(name, Ui.get(() -> {
            Point size = control.getSize();
            Rectangle area =
                    control instanceof Shell shell ? shell.getClientArea() : new Rectangle(0, 0, size.x, size.y);
            return Ui.display().map(control, null, area);
        }));
    }

    public static void save(String name, Rectangle displayArea) {
        if (enabled()) {
            var painted = new CompletableFuture<Boolean>();
            Ui.run(() -> Ui.display().timerExec(ANIMATION_MS, () -> painted.complete(true)));
            painted.join();
            write(Path.of(FOLDER, name + ".png"), displayArea);
        }
    }

    static void write(Path file, Rectangle displayArea) {
        Ui.run(() -> {
            Rectangle area = displayArea.intersection(Ui.display().getBounds());
            var image = new Image(Ui.display(), area.width, area.height);
            var gc = new GC(Ui.display());
            try {
                gc.copyArea(image, area.x, area.y);
                var loader = new ImageLoader();
                loader.data = new ImageData[] {image.getImageData()};
                Files.createDirectories(file.getParent());
                loader.save(file.toString(), SWT.IMAGE_PNG);
            } finally {
                gc.dispose();
                image.dispose();
            }
        });
    }
}
