package dev.weir.embed.scenario;

import dev.weir.api.adapter.Lookups;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answers that a scenario gives to look-ups, in place of a database. The first that fits is taken. */
record GivenLookups(List<Answer> answers) implements Lookups {
    private static final List<String> KEYS = List.of("database", "sql", "with", "rows");

    /**
     * @param sql a piece of the query's text
     * @param values those of its parameters, or null for any
     */
    record Answer(String database, String sql, @Nullable Object values, List<Map<String, @Nullable Object>> rows) {
        boolean fits(Query query, List<@Nullable Object> asked) {
            return database.equals(query.database())
                    && query.sql().contains(sql)
                    && (values == null || Matching.same(values, Values.plain(asked)));
        }
    }

    static GivenLookups read(List<Yaml> written) {
        return new GivenLookups(written.stream().map(GivenLookups::answer).toList());
    }

    private static Answer answer(Yaml written) {
        Map<String, Yaml> keys = written.members("A look-up", KEYS);
        Yaml database = keys.get("database");
        Yaml rows = keys.get("rows");
        if (database == null || rows == null) {
            throw written.fault(
                    "A look-up needs 'database' and 'rows', as in {database: db, with: [7], rows: [{name: Ann}]}.");
        }
        return new Answer(
                database.text("'database'"),
                keys.get("sql") instanceof Yaml sql ? sql.text("'sql'") : "",
                keys.get("with") instanceof Yaml with
                        ? Values.plain(with.items().stream().map(Yaml::plain).toList())
                        : null,
                rows.items().stream().map(row -> row.plainMembers("A row")).toList());
    }

    @Override
    public List<@Nullable Object[]> rows(Query query, List<@Nullable Object> values) throws IOException {
        Answer answer = answers.stream()
                .filter(each -> each.fits(query, values))
                .findFirst()
                .orElseThrow(() -> new IOException("the scenario has no answer. Add one under 'lookups': {database: "
                        + query.database() + ", with: " + FlowText.of(values) + ", rows: […]}."));
        List<@Nullable Object[]> rows = new ArrayList<>();
        answer.rows()
                .forEach(row ->
                        rows.add(Values.event(query.columns(), row).values().toArray()));
        return rows;
    }
}
