package dev.weir.ide.design.scene;

import java.util.Comparator;

/**
 * Where a connection's label goes: on a stretch of its line that no other connection shares, so that it is clear whose
 * label it is.
 *
 * @param box room for two lines of text
 * @param beside whether the box is right of a vertical stretch; otherwise the line runs between the lines of text
 */
public record LabelSlot(Box box, boolean beside) {
    private static final int HEIGHT = 34;
    private static final int NARROWEST = 56;
    private static final int WIDEST = 220;
    private static final int WIDTH_BESIDE = 100;
    private static final int INSET = 7;

    static LabelSlot on(Route route, Tracks tracks) {
        Box widest = route.segments().stream()
                .filter(segment -> segment.height() == 0)
                .map(segment -> unshared(segment, route, tracks))
                .max(Comparator.comparingInt(Box::width))
                .orElse(route.bounds());
        Box tallest = route.segments().stream()
                .max(Comparator.comparingInt(Box::height))
                .orElse(widest);
        if (widest.width() < NARROWEST && tallest.height() > HEIGHT) {
            Point middle = tallest.centre();
            return new LabelSlot(new Box(middle.x() + INSET, middle.y() - HEIGHT / 2, WIDTH_BESIDE, HEIGHT), true);
        }
        Box stretch = widest.width() < NARROWEST ? route.bounds() : widest;
        int width = Math.clamp(stretch.width() - 2L * INSET, 0, WIDEST);
        Point middle = stretch.centre();
        return new LabelSlot(new Box(middle.x() - width / 2, middle.y() - HEIGHT / 2, width, HEIGHT), false);
    }

    private static Box unshared(Box segment, Route route, Tracks tracks) {
        int left = segment.x();
        int right = segment.right();
        for (Tracks.Track track : tracks.along(segment)) {
            Box other = track.segment();
            if (track.route().equals(route)) {
                continue;
            }
            if (other.x() - left < right - other.right()) {
                left = Math.max(left, other.right());
            } else {
                right = Math.min(right, other.x());
            }
        }
        return new Box(left, segment.y(), Math.max(0, right - left), 0);
    }
}
