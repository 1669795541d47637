package dev.weir.ui.tests.designer;

import dev.weir.ui.tests.driver.TestProject;
import java.io.IOException;
import org.eclipse.core.runtime.CoreException;

/** A small project with a node of each kind, which feeds itself. */
public final class Trading {
    static final String NETWORK = """
            network Trading

            adapter feed: generator(rate = 400, values = "symbol: ACME, BOLT; price: 90..110; size: 1..1000") emits Trade
            channel trades(capacity = 4096)
            processor rules: "trading.epl"
            pojo alerts: trading.Alerts
            adapter archive: file(path = "blocks.jsonl")

            feed -> trades -> rules
            rules[BigMove] -> alerts
            rules[Block] -> archive

            budget feed -> alerts: p99 < 1 sec
            """;

    private static final String RULES = """
            create schema Trade(symbol string, price double, size long);

            @Name('average')
            insert into Average
            select symbol, price, avg(price) as mean from Trade#length(100) group by symbol;

            @Name('BigMove')
            select symbol, price, mean from Average(price > mean * 1.08);

            @Name('Block')
            select symbol, size from Trade(size > 950);
            """;

    private static final String ALERTS = """
            package trading;

            public class Alerts {
                public record BigMove(String symbol, double price, double mean) {}

                public void onBigMove(BigMove move) {}
            }
            """;

    private Trading() {}

    public static TestProject create() throws IOException, CoreException {
        return TestProject.empty("trading")
                .with("trading.epl", RULES)
                .with("src/trading/Alerts.java", ALERTS)
                .with("trading.epn", NETWORK);
    }
}
