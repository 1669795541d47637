package dev.weir.formats;

import dev.weir.api.adapter.Settings;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What the user has said about an input, and where to tell them what the reader assumed. Immutable. */
public final class ReadOptions {
    private final Map<ReadOption, Object> values;
    private final boolean commandLine;
    private final Consumer<String> notes;

    private ReadOptions(Map<ReadOption, Object> values, boolean commandLine, Consumer<String> notes) {
        this.values = values;
        this.commandLine = commandLine;
        this.notes = notes;
    }

    /** No options yet. Messages name options as flags of the command line. */
    public static ReadOptions forCommandLine() {
        return new ReadOptions(Map.of(), true, note -> {});
    }

    /** No options yet. Messages name options as settings of an adapter. */
    public static ReadOptions forAdapter() {
        return new ReadOptions(Map.of(), false, note -> {});
    }

    /** The options among an adapter's settings. */
    public static ReadOptions forAdapter(Settings settings) {
        return among(settings, EnumSet.allOf(ReadOption.class));
    }

    /** The same for an adapter of messages, whose {@code format} setting is its own affair. */
    public static ReadOptions forMessages(Settings settings) {
        return among(settings, EnumSet.complementOf(EnumSet.of(ReadOption.INPUT_FORMAT)));
    }

    private static ReadOptions among(Settings settings, Set<ReadOption> wanted) {
        ReadOptions options = forAdapter();
        for (ReadOption option : wanted) {
            if (settings.has(option.setting())) {
                options = options.with(option, settings.text(option.setting()));
            }
        }
        return options;
    }

    /** @throws IllegalArgumentException with a message for the user, if the option cannot have this value */
    public ReadOptions with(ReadOption option, String text) {
        Map<ReadOption, Object> changed = new EnumMap<>(ReadOption.class);
        changed.putAll(values);
        changed.put(option, option.parse(text, commandLine ? option.flag() : option.setting()));
        return new ReadOptions(changed, commandLine, notes);
    }

    /** The listener hears of each assumption that the user may want to correct, such as a skipped title. */
    public ReadOptions withNotes(Consumer<String> listener) {
        return new ReadOptions(values, commandLine, listener);
    }

    public void note(String message) {
        notes.accept(message);
    }

    /** How this user would write an option with a value. */
    public String spell(ReadOption option, String value) {
        return commandLine ? option.flag() + " " + value : option.setting() + " = \"" + value + "\"";
    }

    /** The value of an option that is a word or a name. */
    public Optional<String> text(ReadOption option) {
        return get(option, String.class);
    }

    /** The value of an option that is a list of names. */
    public Optional<List<String>> names(ReadOption option) {
        return get(option, Object.class)
                .map(list -> ((List<?>) list).stream().map(String::valueOf).toList());
    }

    public Optional<Charset> encoding() {
        return get(ReadOption.ENCODING, Charset.class);
    }

    public Optional<Character> separator() {
        return get(ReadOption.SEPARATOR, Character.class);
    }

    public Optional<Integer> headerLine() {
        return get(ReadOption.HEADER_LINE, Integer.class);
    }

    public Optional<DateTimeFormatter> dateFormat() {
        return get(ReadOption.DATE_FORMAT, DateTimeFormatter.class);
    }

    public ZoneId zone() {
        return get(ReadOption.ZONE, ZoneId.class).orElse(ZoneOffset.UTC);
    }

    private <T> Optional<T> get(ReadOption option, Class<T> type) {
        return Optional.ofNullable(type.cast(values.get(option)));
    }
}
