package dev.weir.plan.partition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.Analysis;
import dev.weir.epl.Epl;
import dev.weir.epl.SourceFile;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CopiesTest {
    private static Optional<String> doubt(String statements) {
        Analysis analysis = Epl.analyze(new SourceFile(
                "a.epl", "create schema T(k string, j string, v int); create schema U(k string);" + statements));
        assertThat(analysis.errors()).isEmpty();
        return Copies.doubt(analysis.plan().orElseThrow(), "k").map(Copies.Doubt::reason);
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
                "select k, count(*) from T, sql:db['select name from names where id = ${v}'] group by k",
                "create variable int top = 3; select * from T(v > top)",
                "insert into V select k as who, v from T; select sum(v) from V group by who",
                "insert into V select k, v from T; select sum(v) from V#time(1 sec) group by k"
            })
    void provesWhatGoesByTheKey(String statements) {
        assertThat(doubt(statements)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select sum(v) from T#length(3) group by k                         | weighs events of every key together
            select sum(v) from T#time_batch(1 sec) group by k                 | weighs events of every key together
            select sum(v) from T#time(1 sec) group by j                       | can differ in the k
            select sum(v) from T#time(1 sec) group by rollup(k)               | rollup
            select k, maxever(v) from T#time(1 sec) group by k                | 'ever' aggregates
            select total from T#groupwin(k)#length(1)#merge(k)#uni(v)         | derives statistics
            select * from T where v > prior(1, v)                             | looks back
            select * from T#time(1 sec) t, U#time(1 sec) u where t.j = u.k    | can differ in the k
            select * from pattern [every a=T -> U]                            | not tied to the first
            select * from pattern [a=T -> U(k = a.k)]                         | does not start with
            select * from pattern [every a=T -[2]> U(k = a.k)]                | how many matches
            select * from T output first every 1 sec                          | paces the rows
            select count(*) from T(k = 'A') output snapshot every 1 sec       | the clock could
            select count(*) from T(k = 'A')#time_batch(1 sec, 'START_EAGER')  | the clock could
            select count(*) from T(j = 'A')#length(2)                         | can differ in the k
            create variable int n = 0; on T set n = v                         | the variable n
            select (select count(*) from U#time(1 sec)) from T                | subquery
            create context C partition by j from T; context C select * from T | can differ in the k
            create context C partition by k from T; context C select context.id from T | context.id
            insert into V select j as k, v from T; select sum(v) from V#time(1 sec) group by k | can differ in the k
            insert into V select k as who, j as k from T; select count(*) from V group by who  | can differ in the k
            """)
    void doubtsWhatMixesKeys(String statements, String reason) {
        assertThat(doubt(statements)).get().asString().contains(reason);
    }
}
