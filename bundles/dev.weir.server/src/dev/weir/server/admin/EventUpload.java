package dev.weir.server.admin;

import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.DataFile;
import dev.weir.formats.read.RowReader;
import dev.weir.network.Application;
import dev.weir.network.JournalException;
import dev.weir.server.deploy.RefusedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;

/** Sends the events of an uploaded file. It is read twice, so that a file with a bad row sends nothing at all. */
final class EventUpload {
    private static final int BATCH_SIZE = 1_000;

    private final Application application;
    private final String type;
    private final String fileName;
    private final RowWriter row;
    private ReadOptions options = ReadOptions.forCommandLine();
    private long sent;

    EventUpload(Call call, Application application) {
        this.application = application;
        type = call.required("type");
        fileName = call.parameter("file").orElse("body");
        row = application.newRow(type);
        try {
            for (ReadOption option : ReadOption.values()) {
                call.parameter(option.setting()).ifPresent(value -> options = options.with(option, value));
            }
        } catch (IllegalArgumentException e) {
            throw new RefusedException(HttpStatus.BAD_REQUEST_400, String.valueOf(e.getMessage()));
        }
    }

    /** Returns the number of events and what the reader assumed, once they have been processed. */
    Map<String, Object> send(Path upload) throws IOException {
        Set<String> notes = new LinkedHashSet<>();
        options = options.withNotes(note -> notes.add(note.replace(upload.toString(), fileName)));
        read(upload, batch -> {});
        long count = read(upload, this::sendBatch);
        return notes.isEmpty() ? Map.of("events", count) : Map.of("events", count, "notes", List.copyOf(notes));
    }

    private void sendBatch(List<Row> batch) {
        try {
            application.send(type, batch);
            sent += batch.size();
        } catch (JournalException e) {
            String taken = sent == 0 ? "" : " The first " + sent + " events have been taken.";
            throw new RefusedException(HttpStatus.SERVICE_UNAVAILABLE_503, e.getMessage() + taken);
        }
    }

    private long read(Path upload, Consumer<List<Row>> batches) throws IOException {
        long count = 0;
        List<Row> batch = new ArrayList<>();
        try (RowReader reader = DataFile.of(upload, options).read(row.type())) {
            while (reader.read(row)) {
                count++;
                batch.add(row.retain());
                if (batch.size() == BATCH_SIZE) {
                    batches.accept(batch);
                    batch.clear();
                }
            }
        } catch (FormatException e) {
            String message = String.valueOf(e.getMessage()).replace(upload.toString(), fileName);
            throw new RefusedException(HttpStatus.UNPROCESSABLE_ENTITY_422, message + " No event was sent.");
        }
        batches.accept(batch);
        return count;
    }
}
