package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Analyzes statements against a few standard declarations. */
final class Analyses {
    /** On one line, so that a test's own text starts on line 2. */
    static final String PRELUDE = "create schema Trade(symbol string, price double, qty int, ts long, sizes int[]);"
            + " create schema Quote(symbol string, bid double); create window Held#keepall as Trade;"
            + " create table Totals(symbol string primary key, total sum(int));\n";

    private Analyses() {}

    static Analysis analyze(String epl) {
        return analyze(epl, AnalysisOptions.DEFAULT);
    }

    static Analysis analyze(String epl, AnalysisOptions options) {
        return Epl.analyze(List.of(new SourceFile("rules.epl", PRELUDE + epl)), options);
    }

    static ModulePlan plan(Analysis analysis) {
        assertThat(analysis.diagnostics()).isEmpty();
        return analysis.plan().orElseThrow();
    }

    static Statement last(String epl) {
        return last(epl, AnalysisOptions.DEFAULT);
    }

    static Statement last(String epl, AnalysisOptions options) {
        return plan(analyze(epl, options)).statements().getLast();
    }

    static List<String> codes(Analysis analysis) {
        return analysis.diagnostics().stream().map(Diagnostic::code).toList();
    }

    static List<String> resourceLines(String name) {
        try (InputStream in = Analyses.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
