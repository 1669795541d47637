package dev.weir.engine.window;

import dev.weir.api.Row;
import java.util.List;

/** Releases a batch at every n rows. */
final class LengthBatchWindow extends BatchWindow {
    private final int length;

    LengthBatchWindow(int length, WindowSite site) {
        super(site);
        this.length = length;
    }

    @Override
    public void update(List<Row> arrived, List<Row> deleted) {
        deleted.forEach(gathered::remove);
        arrived.forEach(gathered::add);
        if (gathered.size() >= length) {
            release(gathered.drain(), false);
        }
    }

    @Override
    String progress() {
        return gathered.size() + " of " + length + " events";
    }
}
