package dev.weir.cli.files;

import dev.weir.adapters.jdbc.Queries;
import dev.weir.api.adapter.Lookups;
import dev.weir.cli.CommandException;
import dev.weir.cli.Terminal;
import dev.weir.embed.Rules;
import dev.weir.plan.Nodes;
import dev.weir.plan.Source;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The databases that a run's look-ups ask. */
final class DatabaseFlags implements Lookups, AutoCloseable {
    @Option(
            names = "--database",
            order = 21,
            paramLabel = "NAME=URL",
            description =
                    "The JDBC URL for the look-ups in sql:NAME. A password can come from $WEIR_DATABASE_PASSWORD.")
    private Map<String, String> urls = new LinkedHashMap<>();

    private final Map<String, Queries> connected = new HashMap<>();

    /** Connects to each database that the rules name, with a driver of their project's if it has one. */
    void connect(Rules rules, Terminal terminal) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(rules.classLoader());
        try {
            for (Source.Query query : Nodes.find(rules.plan().statements(), Source.Query.class)) {
                if (!connected.containsKey(query.database())) {
                    connected.put(query.database(), Queries.open(settings(query.database()), terminal.err()::println));
                }
            }
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private Map<String, String> settings(String database) {
        String url = urls.getOrDefault(database, "");
        if (url.isEmpty()) {
            throw CommandException.usage(
                    "the rules look rows up in '%s'. Say where that is with --database %1$s=URL.".formatted(database));
        }
        String password = System.getenv("WEIR_DATABASE_PASSWORD");
        return password == null ? Map.of("url", url) : Map.of("url", url, "password", password);
    }

    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> values) throws IOException {
        return Objects.requireNonNull(connected.get(query.database())).rows(query, values);
    }

    @Override
    public void close() {
        connected.values().forEach(Queries::close);
    }
}
