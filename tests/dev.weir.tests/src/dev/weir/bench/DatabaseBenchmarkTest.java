package dev.weir.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.adapters.jdbc.DatabaseServer;
import dev.weir.bench.suite.Suite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DatabaseBenchmarkTest {
    private static final String LOGIN = "?user=" + DatabaseServer.USER + "&password=" + DatabaseServer.PASSWORD;

    @Test
    void weirLeavesTheSameRowsAsAPlainLoop() throws Exception {
        Benchmark jdbc = Suite.all().stream()
                .filter(each -> each.name().equals("jdbc"))
                .findFirst()
                .orElseThrow();
        String postgresql = DatabaseServer.POSTGRESQL.newDatabase();

        List<Result> results = Bench.check(
                jdbc,
                Map.of("postgresql", postgresql + LOGIN, "mariadb", DatabaseServer.MARIADB.newDatabase() + LOGIN));

        assertThat(results)
                .extracting(Result::variant)
                .containsExactly(
                        "postgresql, insert",
                        "postgresql, indexed update",
                        "mariadb, insert",
                        "mariadb, indexed update");
        assertThat(DatabaseServer.rows(postgresql, "select tablename from pg_tables where schemaname = 'public'"))
                .isEmpty();
    }
}
