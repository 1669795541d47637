package dev.weir.epn.syntax;

import dev.weir.epl.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words a syntax error: what was found, and how that kind of declaration is written. */
final class SyntaxErrors {
    static final int MAX_NESTING = 16;

    private static final Map<String, String> FORMS = Map.of(
            "network", "network Name",
            "properties", "properties \"site.properties\"",
            "adapter", "adapter name: kind(setting = value) emits Type",
            "channel", "channel name(setting = value)",
            "export", "export channel name(setting = value)",
            "import", "import channel name: application.channel emits Type",
            "processor", "processor name: \"rules.epl\" with (parameter = value)",
            "pojo", "pojo name: package.Class(setting = value)",
            "budget", "budget from -> to: p99 < 200 us");

    record Found(Range range, String message) {}

    private SyntaxErrors() {}

    /** What can be told from the tokens alone. */
    static Optional<Found> inTokens(List<EpnToken> declaration) {
        int depth = 0;
        for (EpnToken token : declaration) {
            if (token.kind() == EpnToken.Kind.STRING && !Quoting.isClosed(token.text())) {
                return Optional.of(new Found(
                        token.range(),
                        "This string is never closed. End it with "
                                + token.text().charAt(0) + "."));
            }
            depth += token.is("[") ? 1 : token.is("]") ? -1 : 0;
            if (depth > MAX_NESTING) {
                return Optional.of(new Found(token.range(), "Lists can be nested at most " + MAX_NESTING + " deep."));
            }
        }
        return Optional.empty();
    }

    /** The error for a parser that gave up at this token, which is past the last one if it wanted more. */
    static Found at(int fault, List<EpnToken> declaration) {
        EpnToken first = declaration.getFirst();
        String form = FORMS.get(first.text());
        boolean connection = declaration.size() == 1 || declaration.stream().anyMatch(token -> token.is("->"));
        if (form == null && (first.kind() != EpnToken.Kind.NAME || !connection)) {
            return new Found(
                    first.range(),
                    "Unexpected '" + first.text()
                            + "'. A line starts with adapter, channel, processor or pojo, or is a connection such as a -> b.");
        }
        String advice = " Write: " + (form == null ? "from -> to" : form);
        return declaration.stream()
                .skip(fault)
                .findFirst()
                .map(token -> new Found(token.range(), unexpected(token) + advice))
                .orElseGet(() -> new Found(
                        declaration.getLast().range(),
                        "Something is missing after '" + declaration.getLast().text() + "'." + advice));
    }

    private static String unexpected(EpnToken token) {
        return token.kind() == EpnToken.Kind.KEYWORD
                ? "Unexpected keyword '" + token.text() + "'; as a name it needs backticks."
                : "Unexpected '" + token.text() + "'.";
    }
}
