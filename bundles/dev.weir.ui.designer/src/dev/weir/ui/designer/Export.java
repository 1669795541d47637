package dev.weir.ui.designer;

import dev.weir.ide.design.scene.Scene;
import dev.weir.ui.designer.canvas.DiagramCanvas;
import dev.weir.ui.designer.paint.Pictures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.eclipse.core.runtime.jobs.Job;

/** Saves a diagram as a picture. */
public final class Export {
    private Export() {}

    /** As a PNG if the file's name says so, and otherwise as an SVG. */
    public static Job to(Path file, DiagramCanvas canvas) {
        Scene scene = canvas.design().scene();
        byte[] content = file.toString().toLowerCase(Locale.ROOT).endsWith(".png")
                ? Pictures.png(scene, canvas.typeface())
                : Pictures.svg(scene, canvas.typeface());
        return FileChooser.inBackground("Saving " + file, () -> Files.write(file, content));
    }

    static void ask(DiagramCanvas canvas) {
        Path network = canvas.design().file();
        String name = String.valueOf(network.getFileName()).replaceFirst("\\.epn$", "");
        FileChooser.toSave(canvas.getShell(), network.getParent(), name, "svg", "png")
                .ifPresent(file -> to(file, canvas));
    }
}
