package dev.weir.formats.read;

import dev.weir.api.EventType;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.csv.CsvRecords;
import dev.weir.formats.json.JsonRecords;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.text.RecordSource;
import dev.weir.formats.text.TextInput;
import dev.weir.formats.value.Spellings;
import dev.weir.formats.value.Survey;
import dev.weir.formats.value.TypeGuess;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A CSV, JSON or JSON Lines input, as people and programs really save them. The content tells the format.
 *
 * <p>Some questions, such as a column's type or whether 03/04/2026 is in March, need a look at later records. A file
 * is then read again, as far as need be. A stream is buffered, up to {@value Lookahead#MAX_RECORDS} records or until
 * it falls quiet.
 */
public final class DataFile {
    private final String name;
    private final ReadOptions options;
    private final @Nullable Path file;
    private final InputStream stream;
    private @Nullable Lookahead buffered;

    private DataFile(String name, @Nullable Path file, InputStream stream, ReadOptions options) {
        Set<String> noted = new HashSet<>();
        this.name = name;
        this.file = file;
        this.stream = stream;
        this.options = options.withNotes(note -> {
            if (noted.add(note)) {
                options.note(note);
            }
        });
    }

    /** A file, which messages name by this path. A named pipe is read as a stream. */
    public static DataFile of(Path path, ReadOptions options) throws IOException {
        if (Files.isDirectory(path)) {
            throw FormatException.badInput("this is a folder. Name a file in it.")
                    .at(path.toString());
        }
        return Files.isRegularFile(path)
                ? new DataFile(path.toString(), path, InputStream.nullInputStream(), options)
                : of(path.toString(), new FileInputStream(path.toFile()), options);
    }

    /** A stream, which can be read only once. Closing its reader closes it. */
    public static DataFile of(String name, InputStream stream, ReadOptions options) {
        return new DataFile(name, null, stream, options);
    }

    /** A whole message, such as the body of a request. It is read like a stream, but never waited for. */
    public static DataFile of(String name, byte[] content, ReadOptions options) {
        return of(
                name,
                new ByteArrayInputStream(content) {
                    @Override
                    public synchronized int available() {
                        return Math.max(1, super.available());
                    }
                },
                options);
    }

    public String name() {
        return name;
    }

    /** A type that holds the records. Nested types are named after this one and their key. */
    public EventType inferType(String typeName) throws IOException {
        Lookahead records = open(null);
        try {
            Spellings spellings = spellings(records, null);
            TypeGuess guess = new TypeGuess("", spellings, records.header().isPresent());
            records.header().ifPresent(guess::seeHeader);
            survey(records, null).visit(record -> {
                guess.see(record);
                return true;
            });
            EventType type = eventType(guess, typeName);
            if (type.size() == 0) {
                records.next();
                throw FormatException.badInput("there is no record to work out a schema from.")
                        .at(name);
            }
            return type;
        } finally {
            if (file != null) {
                records.close();
            }
        }
    }

    private EventType eventType(TypeGuess guess, String typeName) {
        try {
            return guess.eventType(
                    typeName, file != null, (line, reason) -> options.note(name + ":" + line + ": " + reason));
        } catch (FormatException e) {
            throw e.at(name);
        }
    }

    /** Starts reading the records as events of a type. */
    public RowReader read(EventType type) throws IOException {
        Lookahead records = open(type);
        return new RowReader(name, records, type, spellings(records, type), options);
    }

    private Spellings spellings(Lookahead records, @Nullable EventType type) {
        ReadOptions naming = options.withNotes(note -> options.note(name + ": " + note));
        return new Spellings(naming, survey(records, type), records.separator());
    }

    private Survey survey(Lookahead records, @Nullable EventType type) {
        return file == null ? records : visitor -> readAgain(type, visitor);
    }

    private void readAgain(@Nullable EventType type, Predicate<RawRecord> visitor) throws IOException {
        try (Lookahead records = open(type)) {
            records.consume(visitor);
        }
    }

    private Lookahead open(@Nullable EventType type) throws IOException {
        if (file != null) {
            return open(new TextInput(name, Files.newInputStream(file), false, options), type);
        }
        if (buffered == null) {
            buffered = open(new TextInput(name, stream, true, options), type);
        }
        return buffered;
    }

    private Lookahead open(TextInput input, @Nullable EventType type) throws IOException {
        try {
            boolean looksLikeJson = JsonRecords.isNext(input);
            String format = options.text(ReadOption.INPUT_FORMAT).orElseGet(() -> formatByName(looksLikeJson));
            RecordSource source = "csv".equals(format)
                    ? new CsvRecords(input, options, type)
                    : new JsonRecords(input, options, type, "jsonl".equals(format));
            return new Lookahead(input, source);
        } catch (IOException | FormatException e) {
            input.close();
            throw e;
        }
    }

    private String formatByName(boolean looksLikeJson) {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        if (plain.endsWith(".jsonl") || plain.endsWith(".ndjson")) {
            return "jsonl";
        }
        return looksLikeJson || plain.endsWith("json") ? "json" : "csv";
    }
}
