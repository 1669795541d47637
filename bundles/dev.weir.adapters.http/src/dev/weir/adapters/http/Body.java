package dev.weir.adapters.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.weir.adapters.support.Intake;
import dev.weir.adapters.support.Unpacker;
import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The body of a request or a response, whose events go into the network. Its content tells its format. */
final class Body {
    private static final Pattern CHARSET = Pattern.compile("charset=\"?([\\w-]+)");
    private static final byte[] BINARY_START = "WEIR\u0001".getBytes(US_ASCII);
    private static final int MOST_REASONS = 20;

    /**
     * @param reasons of the first few rejections
     * @param notes what the reader of a table assumed or skipped
     */
    record Outcome(long accepted, long rejected, List<String> reasons, List<String> notes) {}

    private final String source;
    private final String contentType;
    private final byte[] bytes;
    private final Decoders decoders;
    private final long readNs = System.nanoTime();
    private final List<String> reasons = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private long accepted;
    private long rejected;

    Body(String source, String contentType, byte[] bytes, Decoders decoders) {
        this.decoders = decoders;
        this.source = source;
        this.contentType = contentType.toLowerCase(Locale.ROOT);
        this.bytes = bytes;
    }

    /**
     * Begins a batch unless one is open. The caller ends it.
     *
     * @param complete adds to each event before it is sent, or throws a {@link FormatException} to refuse it
     */
    Outcome send(EventType type, Intake intake, Consumer<RowWriter> complete) {
        if (!intake.isInBatch()) {
            intake.begin(readNs);
        }
        Unpacker unpacker = new Unpacker(
                "body",
                type,
                intake,
                row -> accept(row, intake, complete),
                (part, fault) -> reject(intake, part, fault));
        try {
            if (isBinary()) {
                unpacker.readFrames(bytes);
            } else if (!sendLoneObject(type, intake, complete)) {
                unpacker.readText(bytes, options());
            }
        } catch (FormatException e) {
            reject(intake, bytes, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Outcome(accepted, rejected, List.copyOf(reasons), List.copyOf(notes));
    }

    private boolean isBinary() {
        int length = BINARY_START.length;
        return bytes.length >= length && Arrays.equals(bytes, 0, length, BINARY_START, 0, length);
    }

    /**
     * Most bodies are one small JSON object, which needs none of the looking around that a file gets.
     *
     * @return false, with nothing sent, if the body is anything else or has a fault
     */
    private boolean sendLoneObject(EventType type, Intake intake, Consumer<RowWriter> complete) {
        if (!isLoneObject()) {
            return false;
        }
        try {
            RowWriter row = intake.row(type);
            decoders.forNextBody(type).decode(new String(bytes, US_ASCII), row);
            accept(row, intake, complete);
            return true;
        } catch (FormatException toBeReportedWithItsPlace) {
            return false;
        }
    }

    /** Whether it looks like one JSON object in ASCII. One with a list in it may be a wrapper around the events. */
    boolean isLoneObject() {
        if (bytes.length == 0
                || bytes[0] != '{'
                || (contentType.contains("charset") && !contentType.endsWith("utf-8"))) {
            return false;
        }
        for (int i = 1; i < bytes.length; i++) {
            if (bytes[i] <= 0 || bytes[i] == '[' || (bytes[i] == '{' && bytes[i - 1] == '\n')) {
                return false;
            }
        }
        return true;
    }

    private ReadOptions options() {
        // A program that leaves a key out of its JSON means to.
        boolean json = contentType.contains("json") || (bytes.length > 0 && (bytes[0] == '{' || bytes[0] == '['));
        ReadOptions options = json ? decoders.options() : decoders.options().withNotes(notes::add);
        if (contentType.contains("json")) {
            options = options.with(ReadOption.INPUT_FORMAT, "json");
        }
        Matcher charset = CHARSET.matcher(contentType);
        try {
            return charset.find() ? options.with(ReadOption.ENCODING, charset.group(1)) : options;
        } catch (IllegalArgumentException e) {
            throw FormatException.badInput("the charset " + FormatException.quote(charset.group(1)) + " is unknown.");
        }
    }

    private void accept(RowWriter row, Intake intake, Consumer<RowWriter> complete) {
        complete.accept(row);
        intake.send();
        accepted++;
    }

    private void reject(Intake intake, byte[] message, FormatException fault) {
        String reason = String.valueOf(fault.getMessage());
        if (rejected++ < MOST_REASONS) {
            reasons.add(reason);
        }
        intake.reject(source, message, reason);
    }
}
