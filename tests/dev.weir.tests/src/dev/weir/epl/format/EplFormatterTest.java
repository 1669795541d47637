package dev.weir.epl.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EplFormatterTest {
    @Test
    void evensOutSpacesAndPutsEachStatementOnItsOwnLine() {
        assertThat(
                        EplFormatter.format(
                                "  create schema T ( a int,b string [ ] );SELECT a+-1,count( * ),t . b[ 0 ] FROM T ( a>1 ) # time( 5sec ) t ;\n\n\n\nselect * from T"))
                .isEqualTo("""
                        create schema T(a int, b string[]);
                        SELECT a + -1, count(*), t.b[0] FROM T(a > 1)#time(5 sec) t;

                        select * from T
                        """);
    }

    @Test
    void givesEachClauseALineOnceTheAuthorBreaksOne() {
        assertThat(EplFormatter.format("@Name('x') select a from T\n   where a > 1 group by a;"))
                .isEqualTo("""
                @Name('x')
                select a
                from T
                where a > 1
                group by a;
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select *\nfrom pattern [\n    every a=A -> b=B(id = a.id) where timer:within(5 sec)\n];",
                "select * from pattern [every-distinct(a.id) a=A -[2]> [1:3] b=B@consume until timer:at(*/5, *, 1:5, *, *)];",
                "select * from T.win:length(3)#time(1 sec) retain-union where a in [1:2) and b = ?:limit:int and c?.d > - -1;",
                "select * from T match_recognize (measures A.x as x pattern (A+? B{1,2} (C | D)*) define A as A.x > 1);",
                "create schema T(\n    a int, // the first\n    // the second\n    b Map<string, int>\n    // no third\n);",
                "select\n    a,\n    case\n        when a > 1 and b > 2 then 'x'\n        else 'y'\n    end as c\nfrom T;",
                "on T\n    insert into A select * where a > 1\n    insert into B select *;",
                "select a\nfrom A as a\n    left outer join B as b on a.id = b.id\nwhere a.x > 1\n    and /* why */ b.x > 2; // done",
                "create context C\n    context A start @now end after 1 sec,\n    context B partition by k from T;",
                "/* one */ // two\n\n// three\nselect a // four\nfrom T;\n// five"
            })
    void keepsItsOwnStyle(String text) {
        assertThat(EplFormatter.format(text)).isEqualTo(text + "\n");
    }

    @Test
    void wrapsALongListAtTheMargin() {
        String columns = IntStream.range(0, 30).mapToObj(i -> "column" + i).collect(joining(", "));

        assertThat(EplFormatter.format("select " + columns + " from T;").lines())
                .hasSize(4)
                .allMatch(line -> line.length() <= LineBreaker.WIDTH);
    }

    @Test
    void keepsLineEndingsAndAByteOrderMark() {
        assertThat(EplFormatter.format("\uFEFFselect a  // x\r\nfrom T;"))
                .isEqualTo("\uFEFFselect a // x\r\nfrom T;\r\n");
    }

    @Test
    void leavesAFaultyStatementAsItIs() {
        assertThat(EplFormatter.format("select  a from  ;select  b from T;"))
                .isEqualTo("select  a from  ;\nselect b from T;\n");
    }
}
