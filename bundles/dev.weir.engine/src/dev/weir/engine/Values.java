package dev.weir.engine;

import dev.weir.api.EventType;
import dev.weir.api.Row;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves whatever state can hold, rows with their types included, in the format of an engine's snapshot. */
public final class Values {
    private final RowFactories factories;

    /** @param classes finds the Java classes that saved values name */
    public Values(ClassLoader classes) {
        factories = new RowFactories(classes);
    }

    /** @throws RuleException if a value cannot be saved */
    public static byte[] save(List<? extends @Nullable Object> values) {
        StateWriter out = StateWriter.forSnapshot();
        out.write(values);
        return out.toSnapshot();
    }

    /** As {@link #save}, and says which rows are views of a subtype's event. An engine knows that from its plan. */
    public static byte[] saveWithViews(List<? extends @Nullable Object> values) {
        StateWriter out = StateWriter.forSnapshot();
        out.write(values);
        out.writeEach(out.views(), out::write);
        return out.toSnapshot();
    }

    public List<Object> loadWithViews(byte[] saved) {
        StateReader in = StateReader.open(saved, factories);
        List<Object> values = in.readList();
        in.readEach(() -> factories.of(in.readRow().type()).markSupertype());
        return values;
    }

    /** A type, as a row of it with every column null. */
    public static byte[] describe(EventType type) {
        return save(List.of(Rows.writer(type)));
    }

    public EventType typeOf(byte[] description) {
        return ((Row) load(description).getFirst()).type();
    }

    /** @throws IllegalArgumentException if the bytes are damaged or from a later release */
    public List<Object> load(byte[] saved) {
        return StateReader.open(saved, factories).readList();
    }
}
