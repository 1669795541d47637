package dev.weir.engine.pattern;

import dev.weir.engine.rows.Sequences;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events that a pattern has matched so far, one entry for each of its tags. It never changes. */
record Match(@Nullable Object[] tags) {
    Match with(int tag, @Nullable Object value) {
        @Nullable Object[] copy = tags.clone();
        copy[tag] = value;
        return new Match(copy);
    }

    /** This match with the tags that only the other has. */
    Match merge(Match other, Match common) {
        @Nullable Object[] merged = tags.clone();
        for (int tag = 0; tag < merged.length; tag++) {
            if (other.tags[tag] != common.tags[tag]) {
                merged[tag] = other.tags[tag];
            }
        }
        return new Match(merged);
    }

    Set<Object> events() {
        Set<Object> events = new HashSet<>();
        for (Object tag : tags) {
            if (tag != null) {
                Sequences.view(tag).stream().filter(Objects::nonNull).forEach(events::add);
            }
        }
        return events;
    }

    void save(StateWriter out) {
        out.write(tags);
    }

    static Match restore(StateReader in) {
        return new Match((Object[]) in.readNonNull());
    }
}
