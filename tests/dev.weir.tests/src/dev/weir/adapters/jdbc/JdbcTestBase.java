package dev.weir.adapters.jdbc;

import dev.weir.Await;
import dev.weir.api.admin.Fault;
import dev.weir.network.NetworkTestBase;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;

/** Gives a test a database of its own, and a network in which ticks go through the rules to it. */
abstract class JdbcTestBase extends NetworkTestBase {
    protected static final String TICKS = "select key as tag, n from Tick;";

    protected String url;

    /** @param product H2, or the name of a {@link DatabaseServer} */
    protected void open(String product) throws Exception {
        url = newDatabase(product);
    }

    static String newDatabase(String product) throws Exception {
        return "H2".equals(product)
                ? "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1"
                : DatabaseServer.valueOf(product).newDatabase();
    }

    protected String adapter(String settings) {
        return "adapter db: jdbc(url = \"%s\", %s%s)"
                .formatted(url, DatabaseServer.LOGIN, settings.isEmpty() ? "" : ", " + settings);
    }

    protected String writing(String settings) {
        return FEED + adapter(settings) + "\nprocessor rules: \"rules.epl\"\nfeed -> rules -> db\n";
    }

    protected void sql(String... statements) throws SQLException {
        DatabaseServer.execute(url, statements);
    }

    protected List<String> rows(String query) {
        return DatabaseServer.rows(url, query);
    }

    protected void awaitRows(String query, String... expected) {
        Await.equal(() -> rows(query), List.of(expected));
    }

    protected List<String> faults() {
        return network.status().faults().stream().map(Fault::message).toList();
    }
}
