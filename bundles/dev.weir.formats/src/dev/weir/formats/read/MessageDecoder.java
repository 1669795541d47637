package dev.weir.formats.read;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.RowWriter;
import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import dev.weir.formats.csv.CsvSplitter;
import dev.weir.formats.json.JsonRecords;
import dev.weir.formats.json.JsonTree;
import dev.weir.formats.text.RawRecord;
import dev.weir.formats.value.Cells;
import dev.weir.formats.value.Names;
import dev.weir.formats.value.RowFiller;
import dev.weir.formats.value.Spellings;
import dev.weir.formats.value.Survey;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Decodes events that arrive one at a time, as lines or messages. Use one for each connection. */
public final class MessageDecoder {
    private final EventType type;
    private final Optional<Character> separator;
    private final Spellings spellings;
    private final RowFiller filler;
    private List<String> names;
    private boolean first = true;

    private MessageDecoder(EventType type, ReadOptions options, Optional<Character> separator) {
        this.type = type;
        this.separator = separator;
        this.spellings = new Spellings(options, Survey.NONE, separator);
        this.filler = new RowFiller(type, spellings, separator.isPresent());
        this.names = options.names(ReadOption.COLUMNS)
                .orElseGet(() -> type.properties().stream().map(Property::name).toList());
    }

    /** Each message is one JSON object. */
    public static MessageDecoder json(EventType type, ReadOptions options) {
        return new MessageDecoder(type, options, Optional.empty());
    }

    /** Each message is one row, in the order of the type's properties unless the first message is a header. */
    public static MessageDecoder csv(EventType type, ReadOptions options) {
        return new MessageDecoder(type, options, options.separator().or(() -> Optional.of(',')));
    }

    /**
     * Sets every column of the row.
     *
     * @return false if the message holds no event, being blank or a header
     * @throws FormatException if it cannot be read; later messages are not affected
     */
    public boolean decode(String message, RowWriter row) {
        String text = message.startsWith("\uFEFF") ? message.substring(1) : message;
        if (text.isBlank()) {
            return false;
        }
        if (separator.isEmpty()) {
            filler.fill(JsonRecords.record(1, JsonTree.parse(text), text), row);
            return true;
        }
        return decodeCsv(text, row);
    }

    /**
     * Sets every column of the row from fields that the caller has parsed, as if they were the members of an object.
     *
     * @param fields text, or maps of text
     */
    public void fill(Map<String, ?> fields, RowWriter row) {
        filler.fill(JsonRecords.record(1, fields, ""), row);
    }

    /** For a decoder that serves several senders: the next may write its numbers and dates in another way. */
    public void forgetSpellings() {
        spellings.forget();
    }

    private boolean decodeCsv(String text, RowWriter row) {
        CsvSplitter splitter = new CsvSplitter(separator.orElseThrow());
        if (!splitter.add(text.endsWith("\n") || text.endsWith("\r") ? text.stripTrailing() : text)) {
            throw FormatException.badRecord("a quote is never closed.");
        }
        if (first) {
            first = false;
            List<String> cells = splitter.values().stream()
                    .map(value -> Objects.toString(value, ""))
                    .toList();
            if (Names.matches(type, cells) * 2 > Math.min(cells.size(), type.size())
                    && cells.stream().noneMatch(Cells::isNumberOrDate)) {
                names = cells;
                return false;
            }
        }
        if (splitter.values().size() != names.size()) {
            throw FormatException.badRecord("expected " + names.size() + " values (" + String.join(", ", names)
                    + "), but there are " + splitter.values().size() + ".");
        }
        filler.fill(new RawRecord(1, names, splitter.values(), text), row);
        return true;
    }
}
