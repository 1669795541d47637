package dev.weir.ide.design.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The segments of the routes laid so far, found by the row or column in which they run. */
final class Tracks {
    /** Parallel lines closer than this read as one. */
    static final int SPACING = 10;

    record Track(Box segment, Route route) {}

    private final Map<Integer, List<Track>> rows = new HashMap<>();
    private final Map<Integer, List<Track>> columns = new HashMap<>();

    void add(Route route) {
        for (Box segment : route.segments()) {
            lanes(segment)
                    .computeIfAbsent(lane(segment), lane -> new ArrayList<>())
                    .add(new Track(segment, route));
        }
    }

    /** The tracks that run along some of this segment, or continue it. */
    List<Track> along(Box segment) {
        var found = new ArrayList<Track>(0);
        Box reach = segment.grown(SPACING - 1);
        for (int lane = lane(segment) - 1; lane <= lane(segment) + 1; lane++) {
            for (Track track : lanes(segment).getOrDefault(lane, List.of())) {
                if (reach.overlaps(track.segment)) {
                    found.add(track);
                }
            }
        }
        return found;
    }

    private Map<Integer, List<Track>> lanes(Box segment) {
        return segment.height() == 0 ? rows : columns;
    }

    private static int lane(Box segment) {
        return Math.floorDiv(segment.height() == 0 ? segment.y() : segment.x(), SPACING);
    }
}
