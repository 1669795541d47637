package dev.weir.engine.state;

import dev.weir.engine.rows.Sequences;
import dev.weir.plan.Nodes;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hash of plan nodes, constants and event types included. Saved state goes only to an operator with the same one.
 * Null components are left out, so a later release can add an optional one without orphaning saved state.
 */
public final class Fingerprint {
    private Fingerprint() {}

    public static long of(@Nullable Object... parts) {
        StringBuilder text = new StringBuilder();
        describe(Arrays.asList(parts), text);
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256")
                            .digest(text.toString().getBytes(StandardCharsets.UTF_8)))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    private static void describe(@Nullable Object part, StringBuilder text) {
        if (part instanceof Record) {
            text.append(part.getClass().getSimpleName());
            List<@Nullable Object> components = Nodes.components(part);
            while (!components.isEmpty() && components.getLast() == null) {
                components.removeLast();
            }
            describe(components, text);
        } else if (part != null && Sequences.isSequence(part)) {
            text.append('(');
            Sequences.view(part).forEach(item -> describe(item, text));
            text.append(')');
        } else {
            String value = part instanceof Enum<?> constant ? constant.name() : String.valueOf(part);
            text.append(value.length()).append(':').append(value);
        }
    }
}
