package dev.weir.plan.partition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.embed.Rules;
import dev.weir.plan.Explain;
import dev.weir.plan.ModulePlan;
import dev.weir.plan.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitioningTest {
    private static final String SCHEMAS = """
            create schema Place(city string);
            create schema A(id int, kind string, x double, place Place);
            create schema B(ref long, kind string, x double);
            """;

    private static ModulePlan compile(String statements) {
        return Rules.compile(SCHEMAS + statements).plan();
    }

    private static String describeLast(String statements) {
        ModulePlan module = compile(statements);
        return Partitioning.of(module).describe(module.statements().getLast()).orElseThrow();
    }

    private static List<String> stages(String statements) {
        return Partitioning.of(compile(statements)).stages().stream()
                .map(stage -> stage.name() + ": "
                        + stage.module().statements().stream()
                                .map(Statement::name)
                                .toList())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select * from A(x > 1)                                                                  | by any key: it relates no two events
            select * from pattern [every a=A -> timer:interval(1 min)]                              | by any key: it relates no two events
            select id, sum(x) from A#time(1 min) group by id                                        | by id
            select sum(x) from A group by id, kind                                                  | by id, kind
            @Hint('disable_reclaim_group') select countever(*) from A#time(1 min) group by id       | by id
            select sum(x) from A group by place.city                                                | by place.city
            select sum(x) from A#time_batch(1 min, 0L) group by id                                  | by id
            select sum(x) from A group by id output first every 1 min                               | by id
            select prev(1, x) from A#groupwin(id)#length(2)                                         | by id
            select avg(x) from A#groupwin(id)#length(2) group by kind, id                           | by id
            select irstream * from A#unique(kind)                                                   | by kind
            select * from A#time(1 min) a, B#time(1 min) b where a.id = b.ref                       | by id of A and ref of B
            select a.id, count(*) from A#keepall a left outer join B#keepall b on a.id = b.ref group by a.id | by id of A and ref of B
            select * from pattern [every a=A -> (timer:interval(1 min) and not B(ref = a.id))]      | by id of A and ref of B
            select a.kind, count(*) from pattern [every a=A -> B(kind = a.kind)] group by a.kind    | by kind
            select * from A match_recognize (partition by id measures P.x as x pattern (P Q) define Q as Q.x > P.x) | by id
            select sum(x) from A(kind = 'a')#length(5) output last every 1 min                      | by kind, in the task that has a
            create context C partition by kind from A, kind from B; context C select count(*) from A#length(3) | by kind
            create variable int top = 3; select id, count(*) from A(x > top) group by id            | by id
            """)
    void itFindsTheKey(String statements, String expected) {
        assertThat(describeLast(statements)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            select sum(x) from A                                                                    | it aggregates
            select sum(x) from A group by id % 10                                                   | it aggregates
            select sum(x) from A#groupwin(id)#length(2) group by kind                               | it aggregates
            select sum(x) from A#length(5) group by id                                              | #groupwin would
            select sum(x) from A#time_batch(1 min) group by id                                      | #groupwin would
            select countever(*) from A#time(1 min) group by id                                      | until another group changes
            select total from A#groupwin(id)#length(1)#merge(id)#uni(x)                             | statistics from events of every key
            select sum(x) from A group by rollup(id, kind)                                          | rollup
            select sum(x) from A#time(1 min) group by id limit 3                                    | limit
            select sum(x) from A group by id output last every 1 min                                | output clause
            select prior(1, x) from A#groupwin(id)#length(2)                                        | looks back
            select * from A#keepall a, B#keepall b where a.id < b.ref                               | not all joined
            select * from A#keepall a left outer join B#keepall b on a.x = b.x left outer join A#keepall c on c.id = b.ref | not all joined
            select count(*) from A#keepall a left outer join B#keepall b on a.id = b.ref group by b.ref | it aggregates
            select * from A#keepall a, A#keepall b where a.kind = b.place.city                      | two keys
            select * from pattern [every (a=A -> B(ref = a.id))]                                    | does not start with
            select * from pattern [every a=A -> B]                                                  | not tied to the first
            select * from pattern [every a=A -[5]> B(ref = a.id)]                                   | how many matches
            select * from A match_recognize (measures P.x as x pattern (P Q) define Q as Q.x > P.x) | match_recognize
            select (select count(*) from B#keepall) from A                                          | subquery
            select * from pattern [every timer:interval(1 min)]                                     | reads no events
            select * from A(kind = 'a')#length(1), B(kind = 'b')#length(1)                          | not all joined
            create window W#keepall as A; select * from W                                           | named window W
            create table T(id int primary key); select T[id] from A                                 | table T
            create variable int n = 0; on B set n = n + 1; select n from A                          | variable n
            update istream A set x = 0; select * from A                                             | updates or drops events of A
            create context C partition by id from A; context C select context.id from A             | context.id
            create context C partition by id from A; context C select * from pattern [A -> B]       | does not partition
            create context C start @now end after 1 min; context C select * from A                  | not one 'partition by'
            insert into B select 1L as ref from A; insert into A select 1 as id from B              | loop
            """)
    void itSaysWhyThereIsNone(String statements, String reason) {
        assertThat(describeLast(statements))
                .startsWith("none, so a single task: ")
                .contains(reason);
    }

    @Test
    void statementsWithAKeyInCommonShareAStage() {
        assertThat(stages("""
                @name('both') select sum(x) from A group by kind, id;
                @name('one') select sum(x) from A group by id;
                @name('other') select sum(x) from A group by kind;
                @name('all') select sum(x) from A;
                """)).containsExactly("A by id: [both, one]", "A by kind: [other]", "A in one task: [all]");
    }

    @Test
    void aStreamThatCarriesTheKeyStaysInItsStage() {
        assertThat(stages("""
                @name('rename') insert into C select id as who, x from A(x > 0);
                @name('sum') insert into D select who, sum(x) as total from C group by who;
                @name('top') select max(total) from D group by who;
                """)).containsExactly("A by id: [rename, sum, top]");
    }

    @Test
    void aStreamIsKeyedAgainWhereTheKeyChanges() {
        String statements = """
                @name('sum') insert into C select kind, sum(x) as total from A#time(1 min) group by id;
                @name('top') select max(total) from C group by kind;
                """;

        assertThat(stages(statements)).containsExactly("A by id: [sum]", "C by kind: [top]");
        assertThat(Explain.of(compile(statements)))
                .contains("  partition  by id\n", "  partition  by kind; C is keyed again for it\n");
    }

    @Test
    void anEngineRunsOnlyTheFiltersOnItsOwnKeys() {
        Stage stage = Partitioning.of(compile("""
                        @name('a') select sum(x) from A(kind = 'a')#length(5);
                        @name('b') select sum(x) from A(kind = 'b')#length(5);
                        @name('each') select sum(x) from A group by kind;
                        """)).stages().getFirst();

        assertThat(stage.moduleFor(List.of("b")::equals).statements())
                .extracting(Statement::name)
                .containsExactly("b", "each");
    }

    @Test
    void aKeyAlsoRoutesSubtypes() {
        Stage stage = Partitioning.of(compile("create schema A2(y int) inherits A; select sum(x) from A group by id"))
                .stages()
                .getFirst();

        assertThat(stage.inputs()).hasToString("{A=[id], A2=[id]}");
    }
}
