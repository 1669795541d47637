package dev.weir.benchmarks;

import dev.weir.epl.Diagnostic;
import dev.weir.ide.Language;
import dev.weir.ide.LanguageService;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How long the editor's services take after an edit to a file of 1,000 statements, in a project with a network. Each
 * edit misspells a property in another statement, and must be answered with exactly that error.
 */
public final class DiagnosticsBenchmark {
    private static final int STATEMENTS = 1_000;
    private static final int EDITS = 10;
    private static final List<String> SHAPES = List.of(
            "select symbol, avg(price) as mean\nfrom Tick(qty > %d)#time(1 min)\ngroup by symbol\nhaving avg(price) > 10;",
            "select t.price, n.headline\nfrom Tick(qty > %d)#time(1 min) as t, News#length(9) as n\nwhere t.symbol = n.symbol;",
            "select a.price\nfrom pattern [every a=Tick(qty > %d) -> News(symbol = a.symbol) where timer:within(5 sec)];",
            "select perc(price)\nfrom (select * from Tick where qty = %d) retain 2 events\nhaving perc(price) > 2.0;");

    private DiagnosticsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("weir-editor");
        Path network = Files.writeString(
                folder.resolve("app.epn"),
                "adapter feed: generator emits Tick, News\nprocessor rules: \"rules.epl\"\nadapter out: file(path = out)\nfeed -> rules -> out\n");
        Path rules = Files.writeString(folder.resolve("rules.epl"), module());
        try {
            measure(new LanguageService(folder), rules);
        } finally {
            for (Path path : List.of(network, rules, folder)) {
                Files.delete(path);
            }
        }
    }

    private static void measure(LanguageService service, Path rules) {
        String text = module();
        Map<String, List<Double>> timesMs = new LinkedHashMap<>();
        BiConsumer<String, Double> note = (what, ms) ->
                timesMs.computeIfAbsent(what, absent -> new ArrayList<>()).add(ms);
        note.accept("first diagnostics, cold", millis(() -> expect(service, 0)));
        for (int edit = 0; edit < EDITS; edit++) {
            int at = text.indexOf("price", text.indexOf("'rule" + edit * STATEMENTS / EDITS + "'"));
            String edited = text.substring(0, at) + "x" + text.substring(at);
            long cpuStartNs = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            note.accept("diagnostics after an edit", millis(() -> {
                service.setText(rules, edited);
                expect(service, 1);
            }));
            note.accept(
                    "  of which processor time",
                    (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpuStartNs) / 1e6);
            note.accept("lexical colours", millis(() -> LanguageService.tokens(Language.EPL, edited)));
            note.accept("semantic colours", millis(() -> service.highlights(rules)));
            note.accept("completion", millis(() -> service.complete(rules, at)));
        }
        timesMs.forEach(DiagnosticsBenchmark::report);
    }

    private static String module() {
        return "create schema Tick(symbol string, price double, qty int);\ncreate schema News(symbol string, headline string);\n"
                + IntStream.range(0, STATEMENTS)
                        .mapToObj(i -> "\n@Name('rule" + i + "')\n"
                                + SHAPES.get(i % SHAPES.size()).formatted(i) + "\n")
                        .collect(Collectors.joining());
    }

    private static void expect(LanguageService service, int errors) {
        List<Diagnostic> found =
                service.diagnostics().values().stream().flatMap(List::stream).toList();
        if (found.size() != errors) {
            throw new IllegalStateException("Expected " + errors + " diagnostics, found " + found);
        }
    }

    private static double millis(Runnable work) {
        long startNs = System.nanoTime();
        work.run();
        return (System.nanoTime() - startNs) / 1e6;
    }

    private static void report(String what, List<Double> millis) {
        System.out.printf(
                Locale.ROOT,
                "%-28s median %5.0f ms   slowest %5.0f ms%n",
                what,
                Figures.median(millis),
                Collections.max(millis));
    }
}
