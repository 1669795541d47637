package dev.weir.benchmarks.workloads;

import dev.weir.api.Row;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The symbols and prices that several workloads share. */
final class Markets {
    private Markets() {}

    static List<String> symbols(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.format(Locale.ROOT, "S%04d", i).intern())
                .toList();
    }

    /** A multiple of 1/64, so that sums are exact whatever the order of adding and removing. */
    static double exactPrice(Random random) {
        return 10 + random.nextInt(90 * 64) / 64.0;
    }

    /** The template once for each symbol, which takes the place of {@code $}. */
    static String forEach(List<String> symbols, String template) {
        return symbols.stream().map(symbol -> template.replace("$", symbol)).collect(Collectors.joining("\n"));
    }

    /** The hash of a symbol in one of Weir's rows. */
    static int symbolHash(Row row) {
        return Objects.hashCode(row.getString(0));
    }
}
