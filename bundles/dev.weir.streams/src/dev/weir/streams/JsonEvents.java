package dev.weir.streams;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Reads what a client appends: objects with a {@code type} and {@code data}, in a list or one after another. */
public final class JsonEvents {

    private static final int MAX_DEPTH = 64;
    private static final int MAX_TYPE_LENGTH = 200;
    private static final String FORM = "Send {\"type\": \"Order\", \"data\": {…}}, or a list of such objects.";
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build();

    private final JsonParser parser;
    private final EventBatch batch = new EventBatch();

    private JsonEvents(JsonParser parser) {
        this.parser = parser;
    }

    /** @throws StreamException with the line and column, if the body is not such events */
    public static EventBatch parse(byte[] body) {
        try (JsonParser parser = JSON.createParser(body)) {
            return new JsonEvents(parser).readAll();
        } catch (IOException e) {
            throw new StreamException(StreamException.Reason.MALFORMED, "The body is not text in UTF-8. " + FORM);
        }
    }

    private EventBatch readAll() throws IOException {
        try {
            while (parser.nextToken() != null) {
                if (parser.isExpectedStartArrayToken()) {
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        readEvent();
                    }
                } else {
                    readEvent();
                }
            }
        } catch (StreamConstraintsException e) {
            throw malformed(
                    "this is nested more than " + MAX_DEPTH + " deep, or has a name or number that is too long");
        } catch (JsonProcessingException e) {
            throw malformed("this is not JSON: " + e.getOriginalMessage().replaceFirst("(?s)( \\(|: ).*", ""));
        }
        if (batch.count() == 0) {
            throw malformed("there is no event");
        }
        return batch;
    }

    private void readEvent() throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            throw malformed("an event must be an object");
        }
        String type = null;
        byte[] data = null;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            switch (key) {
                case "type" -> type = readType();
                case "data" -> data = readData();
                default -> throw malformed("an event has no key '" + key + "'");
            }
        }
        if (type == null || data == null) {
            throw malformed("the event lacks its '" + (type == null ? "type" : "data") + "'");
        }
        batch.add(type, data);
    }

    private String readType() throws IOException {
        String type = parser.nextTextValue();
        if (type == null || type.isBlank() || type.length() > MAX_TYPE_LENGTH) {
            throw malformed("'type' must be text of 1 to " + MAX_TYPE_LENGTH + " characters");
        }
        return type;
    }

    /** Drops the white space, and keeps each number as it is spelt. */
    private byte[] readData() throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw malformed("'data' must be an object");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = JSON.createGenerator(bytes)) {
            out.writeStartObject();
            while (!out.getOutputContext().inRoot()) {
                if (parser.nextToken().isNumeric()) {
                    out.writeNumber(parser.getText());
                } else {
                    out.copyCurrentEvent(parser);
                }
            }
        }
        return bytes.toByteArray();
    }

    private StreamException malformed(String problem) {
        JsonLocation at = parser.currentLocation();
        return new StreamException(
                StreamException.Reason.MALFORMED,
                "Line %d, column %d: %s. %s Nothing was appended."
                        .formatted(at.getLineNr(), at.getColumnNr(), problem, FORM));
    }
}
