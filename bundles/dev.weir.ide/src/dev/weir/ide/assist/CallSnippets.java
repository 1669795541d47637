package dev.weir.ide.assist;

import dev.weir.epl.catalog.Catalog;
import dev.weir.ide.Snippet;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a call as a snippet, with a field for each argument that it must have. */
final class CallSnippets {
    /** A comma that is not among a lambda's parameters. */
    private static final String BETWEEN_ARGUMENTS = ",(?![^(]*\\))";

    /** A word to fill in, which the label of a named argument is not. */
    private static final Pattern FIELD = Pattern.compile("[\\w$*]++(?![:=])");

    private CallSnippets() {}

    /** Of alternatives in the entry's signature, this takes the first. */
    static String of(Catalog.Entry entry) {
        String signature = entry.signature();
        if (!signature.contains("(")) {
            return entry.name();
        }
        String required = signature
                .substring(signature.indexOf('(') + 1, signature.lastIndexOf(')'))
                .replaceAll("\\[.*]|\\?", "")
                .replaceFirst(" or \\w+:.*", "");
        Stream<String> arguments = Arrays.stream(required.split(BETWEEN_ARGUMENTS))
                .map(argument -> argument.strip().split(" or ")[0])
                .filter(argument -> !argument.isEmpty() && !argument.contains("…"))
                .map(argument -> entry.isOwn() ? argument : argument.replaceAll("\\b(text|field)$", "'$1'"));
        return of(entry.name(), arguments.toList());
    }

    static String of(String name, List<String> arguments) {
        AtomicInteger fields = new AtomicInteger();
        String filled = FIELD.matcher(String.join(", ", arguments))
                .replaceAll(
                        word -> Matcher.quoteReplacement("${" + fields.incrementAndGet() + ":" + word.group() + "}"));
        return Snippet.escape(name) + "(" + filled + ")";
    }
}
