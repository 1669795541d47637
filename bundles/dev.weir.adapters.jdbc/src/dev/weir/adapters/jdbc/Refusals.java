package dev.weir.adapters.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.Row;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * Reports the events that the database refuses, and sends them as dead letters. The writer never waits for that: the
 * rules may themselves be waiting for room in the writer's queue.
 */
final class Refusals {
    private static final int MAX_BACKLOG = 20_000;
    private static final Letter LAST = new Letter("", "");

    private record Letter(String json, String reason) {}

    private final AdapterContext context;
    private final String table;
    private final BlockingQueue<Letter> letters = new LinkedBlockingQueue<>();
    private @Nullable Thread thread;

    Refusals(AdapterContext context, String table) {
        this.context = context;
        this.table = table;
    }

    void start() {
        if (!context.emittedTypes().isEmpty()) {
            thread = context.startThread("dead-letters", this::send);
        }
    }

    void add(Row event, String why) {
        Letter letter = new Letter(JsonText.of(event), table + " refused an event: " + why);
        if (thread != null && letters.size() < MAX_BACKLOG) {
            letters.add(letter);
        } else {
            context.reportError(letter.reason + " It was " + letter.json);
        }
    }

    private void send() {
        try (Intake intake = new Intake(context)) {
            for (Letter letter = letters.take(); !letter.equals(LAST); letter = letters.take()) {
                intake.reject(table, letter.json.getBytes(UTF_8), letter.reason);
                intake.end();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void stop() throws IOException {
        letters.add(LAST);
        StopSignal.join(thread);
    }
}
