package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.load.Stamp;
import dev.weir.bench.suite.Trial.Traffic;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Work for the garbage collector, which the other benchmarks hardly give any: many objects that live for seconds. */
final class Churn implements Benchmark {
    private static final int ACCOUNTS = 20_000;
    private static final int KEPT = 25;
    private static final int RATE = 100_000;

    /** Too long for the decoder to share, so each payment brings a string of its own. */
    private static final String MEMO = "With thanks for the goods and services of the last month, invoice ";

    private static final EventType PAYMENT = EventType.of(
            "Payment",
            new Property("account", Scalar.INT),
            new Property("amount", Scalar.DOUBLE),
            new Property("memo", Scalar.STRING));
    private static final String RULES = """
            create schema Payment(account int, amount double, memo string, clientTimestamp long);

            select account, first(amount) as oldest, clientTimestamp, window(memo) as memos
            from Payment#groupwin(account)#length(25) group by account;
            """;

    @Override
    public String name() {
        return "churn";
    }

    @Override
    public String description() {
        return "Each payment gives a list of its account's last 25 memos, for 20,000 accounts. This one shows the collector.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Traffic payments = Traffic.of(
                List.of(Laps.of(PAYMENT, (payment, index, random) -> {
                    payment.setInt(0, random.nextInt(ACCOUNTS));
                    payment.setDouble(1, Laps.exactPrice(random));
                    payment.setString(2, MEMO + index);
                })),
                Stamp.DUE);
        Trial trial = new Trial(bench, PAYMENT.name(), RULES);
        bench.report(trial.flatOut(payments).toResult("flat out"));
        // Long enough for several collections.
        bench.report(trial.at(RATE, payments, bench.length().measured().multipliedBy(3))
                .toResult("steady"));

        Map<Integer, Deque<Double>> amounts = new HashMap<>();
        trial.verify("oldest amounts", (payment, number, results) -> {
            Deque<Double> last = amounts.computeIfAbsent(payment.getInt(0), account -> new ArrayDeque<>());
            last.add(payment.getDouble(1));
            if (last.size() > KEPT) {
                last.remove();
            }
            results.add(payment.getInt(0), last.getFirst());
        });
    }
}
