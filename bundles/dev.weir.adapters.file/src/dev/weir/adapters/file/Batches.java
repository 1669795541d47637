package dev.weir.adapters.file;

import dev.weir.api.RowWriter;
import dev.weir.api.adapter.Outlet;

/** Groups events into an outlet's batches, which must be short and must never span a wait. */
final class Batches {
    private static final int MAX_EVENTS = 64;

    private final Outlet outlet;
    private boolean open;
    private int events;

    Batches(Outlet outlet) {
        this.outlet = outlet;
    }

    RowWriter row() {
        if (!open) {
            outlet.begin(System.nanoTime());
            open = true;
            events = 0;
        }
        return outlet.row(0);
    }

    /** False if the batch has ended since {@link #row}, which then has to be asked for again. */
    boolean isOpen() {
        return open;
    }

    void send() {
        outlet.send();
        if (++events == MAX_EVENTS) {
            end();
        }
    }

    void end() {
        if (open) {
            open = false;
            outlet.end();
        }
    }
}
