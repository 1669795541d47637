package dev.weir.epn.syntax;

import dev.weir.epl.Diagnostic;
import dev.weir.epl.Range;
import dev.weir.epl.SourceFile;
import dev.weir.epn.NetworkCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses each declaration of a text on its own. */
final class NetworkParser {
    private NetworkParser() {}

    static NetworkSyntax parse(SourceFile file) {
        List<Diagnostic> errors = new ArrayList<>();
        SyntaxBuilder builder = new SyntaxBuilder(new Parts(file.text()));
        List<EpnToken> tokens = EpnToken.scan(file.text());
        for (List<EpnToken> declaration : Declarations.split(tokens)) {
            SyntaxErrors.inTokens(declaration)
                    .or(() -> read(declaration, builder))
                    .ifPresent(error -> {
                        errors.add(NetworkCode.NETWORK_SYNTAX.at(file, error.range(), error.message()));
                        builder.salvage(declaration);
                    });
        }
        if (!tokens.isEmpty() && isOpenComment(tokens.getLast().text())) {
            Range opening = new Range(tokens.getLast().range().offset(), 2);
            errors.add(NetworkCode.NETWORK_SYNTAX.at(file, opening, "This comment is never closed. End it with */."));
        }
        return builder.build(file.text(), List.copyOf(errors));
    }

    private static Optional<SyntaxErrors.Found> read(List<EpnToken> tokens, SyntaxBuilder builder) {
        DeclarationParser.Outcome outcome = DeclarationParser.parse(tokens);
        if (outcome.tree() == null) {
            return Optional.of(SyntaxErrors.at(outcome.fault(), tokens));
        }
        outcome.tree().getDeclarations().forEach(builder::add);
        return Optional.empty();
    }

    private static boolean isOpenComment(String token) {
        return token.startsWith("/*") && (token.length() < 4 || !token.endsWith("*/"));
    }
}
