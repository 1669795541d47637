package dev.weir.epn.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cuts a network's tokens into declarations before parsing, so that a mistake in one never spreads to the next. */
public final class Declarations {
    private static final Set<String> CONTINUING = Set.of("emits", "with");
    private static final Set<String> EXPECTING_MORE = Set.of("->", "[", "@", ".", "=", "budget");

    private Declarations() {}

    /** The tokens of each declaration, without comments. Declarations that share a line stay together. */
    public static List<List<EpnToken>> split(List<EpnToken> all) {
        List<EpnToken> tokens = all.stream()
                .filter(token -> token.kind() != EpnToken.Kind.COMMENT)
                .toList();
        List<List<EpnToken>> declarations = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= tokens.size(); i++) {
            if (i == tokens.size() || startsDeclaration(tokens, i)) {
                declarations.add(tokens.subList(start, i));
                start = i;
            }
        }
        return declarations;
    }

    private static boolean startsDeclaration(List<EpnToken> tokens, int index) {
        EpnToken token = tokens.get(index);
        if (!token.startsLine()) {
            return false;
        }
        EpnToken previous = tokens.get(index - 1);
        EpnToken next = index + 1 < tokens.size() ? tokens.get(index + 1) : token;
        boolean inName = next.is("=") || next.is(".") || next.is(",") || next.is(")");
        if (token.kind() == EpnToken.Kind.KEYWORD) {
            return !CONTINUING.contains(token.text()) && !inName && !previous.is("export") && !previous.is("import");
        }
        if (token.kind() != EpnToken.Kind.NAME || EXPECTING_MORE.contains(previous.text())) {
            return false;
        }
        boolean previousIsComplete = previous.kind() == EpnToken.Kind.SYMBOL
                ? previous.is(")") || previous.is("]")
                : previous.kind() != EpnToken.Kind.KEYWORD;
        return next.is("->") || next.is("[") || previousIsComplete && !next.is("=");
    }
}
