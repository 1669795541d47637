package dev.weir.adapters.file;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.StopSignal;
import dev.weir.api.EventType;
import dev.weir.api.adapter.Adapter;
import dev.weir.api.adapter.AdapterContext;
import dev.weir.api.adapter.Settings;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a file's events on a thread of its own: once, or following the file, and at full speed or a set pace. */
public final class FileInput implements Adapter {
    private final StopSignal stop = new StopSignal();
    private @Nullable Thread thread;

    @Override
    public void start(AdapterContext context) throws IOException {
        Settings settings = context.settings();
        Path file = context.dataFolder().resolve(settings.text("path"));
        boolean follow = settings.isTrue("follow");
        if (Files.isDirectory(file) || (!follow && !Files.isReadable(file))) {
            throw new IOException(file + " is not a file that can be read. To wait for it, set follow = true.");
        }
        EventType type = Intake.onlyEventType(context);
        try {
            ReadOptions options = ReadOptions.forAdapter(settings).withNotes(context::reportError);
            Pace pace = Pace.of(settings, type, options.zone());
            // Measured now, so that nothing written after the deployment is passed over.
            long bytesToSkip = follow && "end".equals(settings.text("from"))
                    ? file.toFile().length()
                    : 0;
            thread = context.startThread("reader", () -> {
                try (Intake intake = new Intake(context)) {
                    run(
                            new Reading(file, type, options, pace, intake, new Bookmark(context, intake), stop),
                            follow,
                            bytesToSkip,
                            context);
                }
            });
        } catch (IllegalArgumentException | FormatException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void run(Reading reading, boolean follow, long bytesToSkip, AdapterContext context) {
        Path file = reading.path();
        try {
            if (follow) {
                context.describe("following " + file);
                reading.follow(bytesToSkip);
            } else {
                context.describe("reading " + file);
                reading.readOnce();
                context.describe("read " + file + " to its end");
            }
        } catch (IOException | FormatException | UncheckedIOException e) {
            if (!stop.isRaised()) {
                context.reportError(String.valueOf(e.getMessage()));
                context.describe("stopped reading: " + e.getMessage());
            }
        }
    }

    @Override
    public void stop() throws IOException {
        stop.raise();
        StopSignal.join(thread);
    }
}
