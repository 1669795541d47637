package dev.weir.ide.assist;

import dev.weir.api.EventType;
import dev.weir.epl.Range;
import dev.weir.epl.catalog.Catalog;
import dev.weir.ide.Completion;
import dev.weir.ide.Hover;
import dev.weir.ide.Language;
import dev.weir.ide.Snippet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Collects the proposals that fit the word being typed, and ranks them. */
final class Proposals {
    private final Language language;
    private final Range replace;
    private final String typed;
    private final Map<String, Completion> byLabel = new LinkedHashMap<>();

    Proposals(Language language, String text, Range replace) {
        this.language = language;
        this.replace = replace;
        this.typed = replace.in(text).replace("`", "").toLowerCase(Locale.ROOT);
    }

    /** Where the word that ends at the cursor begins. */
    static int wordStart(String text, int cursor) {
        int start = cursor;
        while (start > 0
                && (Character.isLetterOrDigit(text.charAt(start - 1)) || "_$".indexOf(text.charAt(start - 1)) >= 0)) {
            start--;
        }
        return start;
    }

    /** A name of the user's, which gets backticks if it needs them. */
    void name(String name, Completion.Kind kind, String detail) {
        word(name, language.spell(name), kind, detail);
    }

    void word(String label, String text, Completion.Kind kind, String detail) {
        snippet(label, kind, detail, "", Snippet.escape(text));
    }

    void keyword(String keyword) {
        word(keyword, keyword, Completion.Kind.KEYWORD, "");
    }

    void properties(EventType type) {
        type.properties()
                .forEach(property -> name(
                        property.name(),
                        Completion.Kind.PROPERTY,
                        property.type().toString()));
    }

    /** A window or function, with a field for each parameter that it must have. */
    void builtIn(String prefix, Catalog.Entry entry, Completion.Kind kind) {
        String documentation = Hover.markdown("", entry.summary(), entry.example());
        snippet(prefix + entry.name(), kind, entry.signature(), documentation, prefix + CallSnippets.of(entry));
    }

    void snippet(String label, Completion.Kind kind, String detail, String documentation, String snippet) {
        if (!label.isEmpty() && matches(label)) {
            byLabel.putIfAbsent(kind + label, new Completion(label, kind, detail, documentation, replace, snippet));
        }
    }

    /** Those that begin with what is typed come first, then by kind, then in the order in which they were added. */
    List<Completion> ranked() {
        return byLabel.values().stream()
                .sorted(Comparator.comparing((Completion each) ->
                                !each.label().toLowerCase(Locale.ROOT).startsWith(typed))
                        .thenComparing(Completion::kind))
                .toList();
    }

    /** What is typed must begin the label, or one of its words, as {@code pri} does in {@code lastPrice}. */
    private boolean matches(String label) {
        return IntStream.range(0, label.length())
                .filter(i -> i == 0
                        || Character.isUpperCase(label.charAt(i))
                        || !Character.isLetterOrDigit(label.charAt(i - 1)))
                .anyMatch(i -> label.regionMatches(true, i, typed, 0, typed.length()));
    }
}
