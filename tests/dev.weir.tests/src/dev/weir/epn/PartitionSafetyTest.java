package dev.weir.epn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.Analysis;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartitionSafetyTest {
    private static Optional<String> doubt(String statements) {
        Analysis analysis = Epl.analyze(new SourceFile(
                "a.epl", "create schema T(k string, j string, v int); create schema U(k string);" + statements));
        assertThat(analysis.errors()).isEmpty();
        return PartitionSafety.doubt(analysis.plan().orElseThrow(), "k");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select v + 1 from T(v > 1)",
                "select k, sum(v) from T#time(1 min) group by k",
                "select prev(1, v) from T#groupwin(k)#length(3)",
                "select perc(v) from (select * from T where k = 'A') retain 2 events",
                "select * from T#unique(k) t, U#time(1 sec) u where t.k = u.k",
                "select * from pattern [every a=T -> timer:interval(1 sec) and not U(k = a.k)]",
                "create context C partition by k from T; context C select sum(v) from T#length(3)",
                "insert into V select k, v from T; select sum(v) from V#time(1 sec) group by k"
            })
    void provesWhatGoesByTheKey(String statements) {
        assertThat(doubt(statements)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select sum(v) from T#length(3) group by k                     | has a window that counts
            select sum(v) from T#time_batch(1 sec) group by k             | has a window that counts
            select sum(v) from T#time(1 sec) group by j                   | aggregates without grouping by k
            select sum(v) from T#time(1 sec) group by rollup(k)           | aggregates without grouping by k
            select k, maxever(v) from T#time(1 sec) group by k            | has 'ever' aggregates
            select total from T#groupwin(k)#length(1)#merge(k)#uni(v)     | derives rows
            select * from T where v > prior(1, v)                         | looks back
            select * from T#time(1 sec) t, U#time(1 sec) u where t.j = u.k | joins on something other
            select * from pattern [every a=T -> U]                        | has a pattern
            select * from pattern [a=T -> U(k = a.k)]                     | has a pattern
            select * from T output first every 1 sec                      | limits or paces
            create variable int n = 0; on T set n = v                     | sets a variable
            select (select count(*) from U#time(1 sec)) from T            | uses a named window, a table, a trigger or a subquery
            create context C partition by j from T; context C select * from T | runs in a context
            insert into V select j as k, v from T; select sum(v) from V#time(1 sec) group by k | aggregates without grouping by k
            """)
    void doubtsWhatMixesKeys(String statements, String reason) {
        assertThat(doubt(statements)).get().asString().contains(") " + reason);
    }
}
