package dev.weir.plan.library;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The methods of {@link String} that take a regular expression, with a bound on their steps. */
public final class Regexes {
    private Regexes() {}

    public static @Nullable String replaceAll(
            @Nullable String text, @Nullable String regex, @Nullable String replacement) {
        return text == null || regex == null || replacement == null
                ? null
                : Pattern.compile(regex).matcher(new CountedText(text)).replaceAll(replacement);
    }

    public static @Nullable String replaceFirst(
            @Nullable String text, @Nullable String regex, @Nullable String replacement) {
        return text == null || regex == null || replacement == null
                ? null
                : Pattern.compile(regex).matcher(new CountedText(text)).replaceFirst(replacement);
    }

    public static @Nullable List<String> split(@Nullable String text, @Nullable String regex) {
        return split(text, regex, 0);
    }

    public static @Nullable List<String> split(@Nullable String text, @Nullable String regex, int limit) {
        return text == null || regex == null
                ? null
                : List.of(Pattern.compile(regex).split(new CountedText(text), limit));
    }

    public static @Nullable List<String> splitWithDelimiters(@Nullable String text, @Nullable String regex, int limit) {
        return text == null || regex == null
                ? null
                : List.of(Pattern.compile(regex).splitWithDelimiters(new CountedText(text), limit));
    }
}
