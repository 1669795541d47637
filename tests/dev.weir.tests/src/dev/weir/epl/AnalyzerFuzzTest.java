package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Fuzzing;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.engine.RuleException;
import dev.weir.epl.syntax.Token;
import dev.weir.epl.syntax.Tokens;
import dev.weir.ide.Corpus;
import dev.weir.plan.ModulePlan;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Damages the conformance modules at random. The analyzer must answer every text with a plan or an error in plain
 * words, and the engine must take every plan. {@code -Dfuzz.runs=N} makes both tests longer.
 */
public class AnalyzerFuzzTest {
    private static final int BRIEF_RUNS = 30;
    private static final Pattern INTERNALS =
            Pattern.compile("Exception|RULE_|\\bEOF\\b|dev\\.weir\\.|Impl\\b|org\\.eclipse|mismatched|viable");

    private static final List<List<String>> MODULES = Corpus.conformanceModules().stream()
            .map(module -> Tokens.of(module.text()).stream()
                    .filter(token -> token.kind() != Token.Kind.COMMENT)
                    .map(Token::text)
                    .toList())
            .toList();

    @Test
    @Timeout(600)
    void noDamageMakesTheAnalyzerCrash() {
        Random random = new Random(Long.getLong("fuzz.seed", 1));
        for (int run = 0; run < Integer.getInteger("fuzz.runs", 400); run++) {
            String text = damaged(random);
            try {
                check(text);
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                throw new AssertionError("On: " + text, e);
            }
        }
    }

    @Test
    void jazzerFindsNoCrashOrHang(@TempDir Path folder) throws IOException, InterruptedException {
        int runs = Integer.getInteger("fuzz.runs", BRIEF_RUNS);
        List<String> seeds = IntStream.range(0, MODULES.size())
                .filter(i -> i % Math.max(1, 4000 / runs) == 0)
                .mapToObj(i -> textOf(MODULES.get(i)))
                .toList();
        // Rewriting the analyzer's classes takes far longer than a brief run does.
        String guiding = runs <= BRIEF_RUNS
                ? "dev.weir.epl.syntax.Tokens"
                : "dev.weir.epl.analysis.**" + File.pathSeparator + "dev.weir.epl.syntax.**";

        Fuzzing.run(AnalyzerFuzzTest.class, guiding, seeds, runs, folder);
    }

    /** Changing bytes mostly gives syntax errors. So half of the inputs that are no text seed a change of whole tokens. */
    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        boolean byTokens = text.contains("\uFFFD") && input.length % 2 == 0;
        check(byTokens ? damaged(new Random(Arrays.hashCode(input))) : text);
    }

    private static String damaged(Random random) {
        List<String> tokens = new ArrayList<>(MODULES.get(random.nextInt(MODULES.size())));
        for (int edits = 1 + random.nextInt(2); edits > 0 && !tokens.isEmpty(); edits--) {
            List<String> donor =
                    random.nextBoolean() ? List.copyOf(tokens) : MODULES.get(random.nextInt(MODULES.size()));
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
        return textOf(tokens);
    }

    private static String textOf(List<String> tokens) {
        return String.join(" ", tokens).replaceAll("([.@#]) ", "$1");
    }

    /** A constant that cannot be worked out is the rule's fault. Any other failure is the engine's. */
    private static void start(ModulePlan plan) {
        try {
            Engine.start(plan, EngineOptions.defaults().withFailures(failure -> {}), 0);
        } catch (RuleException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    private static void check(String text) {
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
        analysis.plan().ifPresent(AnalyzerFuzzTest::start);
        analysis.scopeAt("rules.epl", text.length());
        analysis.typeEndingAt("rules.epl", text.length());
        analysis.analyzeQuery(text.substring(text.lastIndexOf(';') + 1));
    }
}
