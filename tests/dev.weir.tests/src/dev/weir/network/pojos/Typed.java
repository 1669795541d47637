package dev.weir.network.pojos;

import dev.weir.api.pojo.Setting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Has a setting of each type, and a method for each way to take an event. */
public final class Typed {
    private final Script.Library library;
    private final String password;

    /** A choice. */
    public enum Side {
        BUY,
        SELL
    }

    /** Some of an event's columns, one of them widened. */
    public record Total(String key, double total) {}

    public Typed(
            int size,
            Duration pause,
            Side side,
            List<String> names,
            Path file,
            @Setting(orElse = "0.5") double share,
            @Setting(secret = true) String pin,
            Script.Library library) {
        this.library = library;
        this.password = pin;
        library.note(List.of(size, pause, side, names, file.getParent().getFileName(), share, pin)
                .toString());
    }

    public void onTotal(Total total) {
        library.note("record " + total);
    }

    public void onEvent(Map<String, Object> event) {
        library.note("map " + event);
    }

    public void onLeak(Map<String, Object> event) {
        throw new IllegalStateException("cannot log in with " + password);
    }
}
