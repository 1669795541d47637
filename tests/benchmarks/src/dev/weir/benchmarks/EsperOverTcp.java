package dev.weir.benchmarks;

import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Length;
import dev.weir.bench.Outcome;
import dev.weir.bench.Parts;
import dev.weir.bench.Setup;
import dev.weir.bench.load.Market;
import dev.weir.bench.report.Words;
import dev.weir.bench.suite.Signals;
import dev.weir.bench.suite.Trial;
import dev.weir.benchmarks.hosted.EsperRules;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipOutputStream;

/**
 * The signal benchmark at a million ticks a second, with Esper as a POJO in the processor's place, and then with Weir.
 * The server, the adapter, the listener and the load are the same. {@code --check} and {@code --full} set the length.
 */
public final class EsperOverTcp {
    private static final int CONNECTIONS = 10;
    private static final int RATE = 1_000_000;
    private static final String ALERT = "create schema Alert(symbol string, lastPrice double, clientTimestamp long);\n";

    private record Side(String name, String description) implements Benchmark {
        @Override
        public void run(Bench bench) throws IOException, InterruptedException {
            Trial trial = "esper".equals(name) ? esper(bench) : new Trial(bench, Signals.TYPE, Signals.rules());
            Trial.Traffic ticks = Signals.traffic(CONNECTIONS);
            bench.report(trial.flatOut(ticks).toResult("flat out"));
            trial.at(RATE, ticks, bench.length().warmUp());
            bench.report(Signals.withShareInBudget(trial.at(RATE, ticks).toResult("10 x 100,000")));
            trial.verify("alerts", Signals.model());
        }
    }

    private EsperOverTcp() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> options = Arguments.among(args, "--check", "--full");
        Setup setup = options.contains("--check")
                ? Setup.forCheck(Setup.Wiring.DIRECT, Map.of())
                : Setup.of(options.contains("--full") ? Length.FULL : Length.SHORT);
        System.out.println(Words.conditions(setup) + "\n" + String.join(" | ", Words.HEADINGS));
        try (Bench bench = new Bench(setup, doing -> {})) {
            for (Side side : List.of(new Side("esper", "two statements"), new Side("weir", "400 statements"))) {
                Outcome outcome = bench.run(side);
                Words.table(outcome).forEach(row -> System.out.println(side.name + " " + String.join(" | ", row)));
                if (outcome.failure() != null) {
                    throw new IllegalStateException(outcome.failure());
                }
            }
        }
    }

    private static Trial esper(Bench bench) throws IOException {
        Path project = bench.newProject();
        Path lib = Files.createDirectory(project.resolve("lib"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            Path jar = Path.of(entry);
            if (jar.getFileName().toString().matches("(esper|janino|commons-compiler|antlr4|slf4j-api)-.*\\.jar")) {
                Files.copy(jar, lib.resolve(jar.getFileName()));
            }
        }
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(lib.resolve("rules.jar")))) {
            Parts.pack(List.of(EsperRules.class.getNestMembers()), out);
        }
        String pojo = "pojo rules: %s(watched = \"'%s'\") emits Alert"
                .formatted(EsperRules.class.getName(), String.join("','", Market.watched()));
        return new Trial(bench, project, Signals.TYPE, Signals.SCHEMA + ALERT, pojo);
    }
}
