package dev.weir.adapters.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.ArrayType;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.api.Type;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.Limits;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** An adapter's stream of what it cannot read or deliver: the emitted type named {@value #TYPE}, if there is one. */
public final class DeadLetters {
    public static final String TYPE = "DeadLetter";

    /** How many bytes a dead letter has of a message that is over the size limit. */
    public static final int KEPT_OF_OVERSIZED = 1024;

    private static final Map<String, Type> PROPERTIES = Map.of(
            "adapter", Scalar.STRING,
            "source", Scalar.STRING,
            "reason", Scalar.STRING,
            "text", Scalar.STRING,
            "bytes", new ArrayType(Scalar.BYTE),
            "time", Scalar.LONG);

    private final AdapterContext context;
    private final int index;

    public DeadLetters(AdapterContext context) {
        this.context = context;
        this.index =
                context.emittedTypes().stream().map(EventType::name).toList().indexOf(TYPE);
    }

    /** @throws IOException if the dead letters' type has a property that they cannot fill */
    static void check(AdapterContext context) throws IOException {
        for (EventType type : context.emittedTypes()) {
            if (TYPE.equals(type.name())
                    && !type.properties().stream().allMatch(p -> p.type().equals(PROPERTIES.get(p.name())))) {
                throw new IOException(TYPE + " may have only these properties: adapter string, source string,"
                        + " reason string, text string, bytes byte[], time long.");
            }
        }
    }

    /**
     * Reports a message, and fills a row with its dead letter.
     *
     * @param rows gives a row for an index into the emitted types
     * @return whether there is a row to send
     */
    public boolean report(String source, byte[] message, String reason, IntFunction<RowWriter> rows) {
        context.reportError(reason.startsWith(source) ? reason : source + ": " + reason);
        if (index < 0) {
            return false;
        }
        byte[] kept = message.length > Limits.MAX_EVENT_SIZE ? Arrays.copyOf(message, KEPT_OF_OVERSIZED) : message;
        Map<String, Object> letter = new HashMap<>();
        letter.put("adapter", context.name());
        letter.put("source", source);
        letter.put("reason", reason);
        letter.put("text", new String(kept, UTF_8));
        letter.put("bytes", kept);
        letter.put("time", System.currentTimeMillis());
        rows.apply(index).fill(letter);
        return true;
    }
}
