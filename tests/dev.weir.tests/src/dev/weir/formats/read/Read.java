package dev.weir.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.write.JsonText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What reading an input gives: each row as JSON, each fault, and each note. */
record Read(List<String> rows, List<String> faults, List<String> notes) {
    /** Making a row generates a class, which would be most of a fuzzer's time. */
    private static final Map<EventType, RowWriter> ROWS = new HashMap<>();

    static Read text(EventType type, String text) {
        return bytes(type, text.getBytes(UTF_8), ReadOptions.forCommandLine());
    }

    static Read text(EventType type, String text, ReadOption option, String value) {
        return bytes(type, text.getBytes(UTF_8), ReadOptions.forCommandLine().with(option, value));
    }

    /** With no type, one is inferred. */
    static Read bytes(EventType type, byte[] bytes, ReadOptions options) {
        List<String> notes = new ArrayList<>();
        return file(type, DataFile.of("in", bytes, options.withNotes(notes::add)), notes);
    }

    static Read file(EventType given, DataFile file, List<String> notes) {
        Read read = new Read(new ArrayList<>(), new ArrayList<>(), notes);
        try {
            EventType type = given == null ? file.inferType("T") : given;
            try (RowReader reader = file.read(type)) {
                read.all(reader, ROWS.computeIfAbsent(type, Rows::writer));
            }
        } catch (FormatException e) {
            read.faults.add(e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return read;
    }

    private void all(RowReader reader, RowWriter row) throws IOException {
        while (true) {
            try {
                if (!reader.read(row)) {
                    return;
                }
                rows.add(JsonText.of(row).replace('"', '\''));
            } catch (FormatException e) {
                if (!e.canSkip()) {
                    throw e;
                }
                faults.add(e.getMessage());
            }
        }
    }
}
