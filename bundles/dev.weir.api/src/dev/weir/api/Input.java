package dev.weir.api;

import java.util.Map;

/** The way in for events of one type. Each call returns once the event and all that it caused are processed. */
public interface Input {
    /** The reused row that {@link #send()} sends. Filling it and sending it allocates nothing. */
    RowWriter row();

    /** Sends what {@link #row()} holds. */
    void send();

    /** Sends a {@link Row}, a {@link Map}, or a record or bean, as {@link RowWriter#fill} reads it. */
    void send(Object event);

    default EventType type() {
        return row().type();
    }
}
