package dev.weir.ide.assist;

import static java.util.function.Predicate.not;

import dev.weir.epl.Range;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import dev.weir.ide.Completion;
import dev.weir.ide.Language;
import java.util.List;
import java.util.Locale;

/** Completion inside the quotes of an argument that takes one of a few words: a calendar's field, or a hint. */
final class QuotedWords {
    private static final List<String> FIELDS =
            List.of("year", "month", "week", "day", "hour", "minute", "second", "msec");
    private static final List<String> HINTS = List.of("reclaim_group_aged", "reclaim_group_freq", "silent_delete");

    private QuotedWords() {}

    /** @param word what is typed so far, just after a quote */
    static List<Completion> at(String text, Range word) {
        List<Token> before = Tokens.of(text.substring(0, word.offset() - 1));
        if (before.size() < 3 || !before.getLast().is("(")) {
            return List.of();
        }
        String callee = before.get(before.size() - 3).text()
                + before.get(before.size() - 2).text();
        List<String> choices = switch (callee.toLowerCase(Locale.ROOT)) {
            case "@hint" -> HINTS;
            case ".get", ".set", ".withmin", ".withmax" -> FIELDS;
            case ".roundfloor", ".roundceiling", ".roundhalf" ->
                FIELDS.stream().filter(not("week"::equals)).toList();
            default -> List.of();
        };
        Proposals proposals = new Proposals(Language.EPL, text, word);
        choices.forEach(choice -> proposals.word(choice, choice, Completion.Kind.VALUE, ""));
        return proposals.ranked();
    }
}
