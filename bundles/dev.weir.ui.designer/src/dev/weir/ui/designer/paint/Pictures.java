package dev.weir.ui.designer.paint;

import dev.weir.ide.design.scene.Box;
import dev.weir.ide.design.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Display;

/** A whole diagram as a file's content: in light colours, with no grid, selection or live figures. UI thread only. */
public final class Pictures {
    private static final int MARGIN = 12;

    /** A PNG has two pixels for each of the diagram's, unless that would make it larger than this. */
    private static final double MOST_PIXELS = 32_000_000;

    private static final double LONGEST_SIDE = 16_000;

    private Pictures() {}

    public static byte[] svg(Scene scene, Typeface typeface) {
        var surface = new SvgSurface(typeface);
        paint(scene, surface);
        return surface.document(area(scene)).getBytes(StandardCharsets.UTF_8);
    }

    public static byte[] png(Scene scene, Typeface typeface) {
        Box area = area(scene);
        float scale = (float) Math.min(
                Math.min(2, LONGEST_SIDE / Math.max(area.width(), area.height())),
                Math.sqrt(MOST_PIXELS / area.width() / area.height()));
        var image = new Image(
                Display.getCurrent(), (int) Math.ceil(area.width() * scale), (int) Math.ceil(area.height() * scale));
        var gc = new GC(image);
        try {
            var surface = new GcSurface(gc, typeface);
            surface.transformed(scale, -area.x() * scale, -area.y() * scale, () -> paint(scene, surface));
            var loader = new ImageLoader();
            loader.data = new ImageData[] {image.getImageData()};
            var bytes = new ByteArrayOutputStream();
            loader.save(bytes, SWT.IMAGE_PNG);
            return bytes.toByteArray();
        } finally {
            gc.dispose();
            image.dispose();
        }
    }

    private static void paint(Scene scene, Surface surface) {
        surface.fill(Shapes.rectangle(area(scene).grown(1)), Theme.LIGHT.card());
        new ScenePainter(surface, Theme.LIGHT, 1).paint(scene, area(scene), Look.PLAIN, Readings.NONE);
    }

    private static Box area(Scene scene) {
        return scene.extent().grown(MARGIN);
    }
}
