package dev.weir.adapters.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.formats.FormatException;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.read.MessageDecoder;
import dev.weir.formats.read.Texts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns a broker's messages into events of one type, or into dead letters. A message is a JSON object, an array of them
 * or JSON Lines; rows of CSV; or a stream of the binary format. A bad record costs only itself. For one thread.
 */
public final class Messages {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** A line that starts an object where no single JSON value could have one. */
    private static final Pattern FURTHER_OBJECT = Pattern.compile("[^\\s\\[,:][ \\t\\r]*+\\n\\s*+\\{");

    /** What a transport knows of a message besides its bytes. */
    public interface Envelope {
        /** Where the message is from, for its dead letter. */
        String source();

        /** Adds to each of its events, or throws a {@link FormatException} to refuse it. */
        void complete(RowWriter event);
    }

    private final EventType type;
    private final String format;
    private final ReadOptions options;
    private final MessageDecoder decoder;
    private final Intake intake;
    private @Nullable Header lastHeader;

    /** The first row of a CSV message that names its columns, and what reads the rows below. */
    private record Header(String row, MessageDecoder decoder) {}

    /** @param options with the {@link ReadOption#COLUMNS} of a CSV row, if those are not the type's */
    public Messages(EventType type, String format, ReadOptions options, Intake intake) {
        this.type = type;
        this.format = format;
        this.options = options;
        this.decoder = format.equals("csv") ? MessageDecoder.csv(type, options) : MessageDecoder.json(type, options);
        this.intake = intake;
    }

    /** UTF-8, or as in a file Windows-1252 if the bytes are not that. */
    public static String text(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)
                ? text
                : new String(bytes, WINDOWS);
    }

    /** Sets a property from a key or a part of a topic, which is read as a CSV value would be. */
    public static void fill(RowWriter event, int column, String text, ReadOptions options) {
        Property property = event.type().property(column);
        try {
            event.set(column, property.type() == Scalar.STRING ? text : Texts.parse(text, property.type(), options));
        } catch (FormatException | IllegalArgumentException e) {
            throw FormatException.badRecord("property '" + property.name() + "': " + e.getMessage());
        }
    }

    public void send(byte[] message, Envelope envelope) {
        try {
            if (message.length > Limits.MAX_EVENT_SIZE) {
                throw FormatException.badRecord(Limits.tooLarge());
            } else if (format.equals("binary")) {
                unpacker(envelope).readFrames(message);
            } else if (format.equals("csv")) {
                sendCsv(text(message), envelope);
            } else {
                sendJson(message, envelope);
            }
        } catch (FormatException | IOException e) {
            reject(message, e, envelope);
        }
    }

    private void sendOne(MessageDecoder reader, String record, Envelope envelope) {
        RowWriter row = intake.row(type);
        if (reader.decode(record, row)) {
            send(row, envelope);
        }
    }

    private void sendCsv(String text, Envelope envelope) {
        List<String> rows = text.indexOf('\n') < 0 && text.indexOf('\r') < 0 ? List.of() : Texts.csvRows(text, options);
        if (rows.size() < 2) {
            sendOne(decoder, text, envelope);
            return;
        }
        Header header = asHeader(rows.getFirst());
        for (String row : rows.subList(header == null ? 0 : 1, rows.size())) {
            try {
                sendOne(header == null ? decoder : header.decoder(), row, envelope);
            } catch (FormatException e) {
                reject(row.getBytes(UTF_8), e, envelope);
            }
        }
    }

    /** Null if the row is data. A header counts only for its own message, since a topic may have many senders. */
    private @Nullable Header asHeader(String row) {
        if (lastHeader == null || !lastHeader.row().equals(row)) {
            MessageDecoder below = MessageDecoder.csv(type, options);
            try {
                if (below.decode(row, intake.row(type))) {
                    return null;
                }
            } catch (FormatException badData) {
                return null;
            }
            lastHeader = new Header(row, below);
        }
        return lastHeader;
    }

    /** Nearly every message is one object, so that is tried before the text is searched for more. */
    private void sendJson(byte[] message, Envelope envelope) throws IOException {
        if (isArray(message)) {
            sendObjects(message, envelope);
            return;
        }
        String text = text(message);
        try {
            sendOne(decoder, text, envelope);
        } catch (FormatException e) {
            if (!FURTHER_OBJECT.matcher(text).find()) {
                throw e;
            }
            sendObjects(message, envelope);
        }
    }

    private static boolean isArray(byte[] json) {
        int at = 0;
        while (at < json.length && Character.isWhitespace(json[at])) {
            at++;
        }
        return at < json.length && json[at] == '[';
    }

    private void sendObjects(byte[] message, Envelope envelope) throws IOException {
        unpacker(envelope).readText(message, options.with(ReadOption.INPUT_FORMAT, "json"));
    }

    private Unpacker unpacker(Envelope envelope) {
        return new Unpacker(
                "message", type, intake, row -> send(row, envelope), (part, fault) -> reject(part, fault, envelope));
    }

    private void send(RowWriter row, Envelope envelope) {
        envelope.complete(row);
        intake.send();
    }

    private void reject(byte[] part, Exception fault, Envelope envelope) {
        intake.reject(envelope.source(), part, String.valueOf(fault.getMessage()));
    }
}
