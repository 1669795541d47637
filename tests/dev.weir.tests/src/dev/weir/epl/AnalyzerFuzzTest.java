package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import dev.weir.ide.Corpus;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Damages the conformance modules at random. The analyzer must answer every text with a plan or an error in plain
 * words. {@link #fuzzerTestOneInput} is the entry point for Jazzer.
 */
public class AnalyzerFuzzTest {
    private static final java.util.regex.Pattern INTERNALS = java.util.regex.Pattern.compile(
            "Exception|RULE_|\\bEOF\\b|dev\\.weir\\.|Impl\\b|org\\.eclipse|mismatched|viable");

    @Test
    @Timeout(600)
    void noDamageMakesTheAnalyzerCrash() {
        List<List<String>> modules = Corpus.conformanceModules().stream()
                .map(module -> Tokens.of(module.text()).stream()
                        .filter(token -> token.kind() != Token.Kind.COMMENT)
                        .map(Token::text)
                        .toList())
                .toList();
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        for (int run = 0; run < Integer.getInteger("fuzz.runs", 400); run++) {
            String text = damaged(modules, random);
            try {
                check(text);
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                throw new AssertionError("On: " + text, e);
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        check(new String(input, StandardCharsets.UTF_8));
    }

    static String damaged(List<List<String>> modules, Random random) {
        List<String> tokens = new ArrayList<>(modules.get(random.nextInt(modules.size())));
        for (int edits = 1 + random.nextInt(2); edits > 0 && !tokens.isEmpty(); edits--) {
            List<String> donor =
                    random.nextBoolean() ? List.copyOf(tokens) : modules.get(random.nextInt(modules.size()));
            int from = random.nextInt(donor.size());
            List<String> piece = donor.subList(
                    from, Math.min(donor.size(), from + 1 + random.nextInt(random.nextBoolean() ? 1 : 6)));
            // The later statements are the interesting ones.
            int at = Math.max(random.nextInt(tokens.size()), random.nextInt(tokens.size()));
            switch (random.nextInt(5)) {
                case 0 ->
                    tokens.subList(at, Math.min(tokens.size(), at + piece.size()))
                            .clear();
                case 1 -> tokens.subList(at, tokens.size()).clear();
                case 2 -> tokens.addAll(at, piece);
                default -> {
                    tokens.remove(at);
                    tokens.addAll(at, piece);
                }
            }
        }
        return String.join(" ", tokens).replaceAll("([.@#]) ", "$1");
    }

    static void check(String text) {
        Analysis analysis = Epl.analyze(new SourceFile("rules.epl", text));

        assertThat(analysis.plan().isPresent()).isEqualTo(analysis.errors().isEmpty());
        for (Diagnostic diagnostic : analysis.diagnostics()) {
            assertThat(diagnostic.range().length()).isNotNegative();
            assertThat(diagnostic.range().end()).isBetween(0, text.length());
            assertThat(INTERNALS.matcher(diagnostic.message()).results())
                    .allMatch(found -> text.contains(found.group()));
        }
        assertThat(analysis.references())
                .allMatch(reference -> reference.location().range().end() <= text.length());
        analysis.scopeAt("rules.epl", text.length());
        analysis.typeEndingAt("rules.epl", text.length());
        analysis.analyzeQuery(text.substring(text.lastIndexOf(';') + 1));
    }
}
