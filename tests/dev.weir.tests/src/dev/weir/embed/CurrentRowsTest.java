package dev.weir.embed;

import static dev.weir.embed.Results.collect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.Row;
import example.shop.Purchase;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurrentRowsTest {
    private static Session afterFourPurchases(String epl, boolean fused) {
        Session session = Rules.builder()
                .eventType(Purchase.class)
                .epl(epl)
                .rewrites(fused)
                .compile()
                .startAt(0);
        session.send(new Purchase("ann", 1));
        session.send(new Purchase("bob", 2));
        session.advanceTo(2000);
        session.send(new Purchase("ann", 4));
        session.send(new Purchase("cy", 8));
        return session;
    }

    private static String text(Row row) {
        return IntStream.range(0, row.type().size())
                .mapToObj(column -> String.valueOf(row.get(column)))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @name('s') select amount from Purchase#length(3)                                  | 2.0, 4.0, 8.0
            @name('s') select amount from Purchase#time(1 sec) where customer = 'ann'         | 4.0
            @name('s') select amount from Purchase                                            |
            @name('s') select sum(amount), max(amount) from Purchase                          | 15.0 8.0
            @name('s') select count(*) from Purchase(amount > 100)#length(2)                  | 0
            @name('s') select amount, sum(amount) from Purchase#length(2)                     | 4.0 12.0, 8.0 12.0
            @name('s') select customer, sum(amount) from Purchase#length(3) group by customer | ann 4.0, bob 2.0, cy 8.0
            @name('s') select customer, sum(amount) from Purchase group by customer           | ann 5.0, bob 2.0, cy 8.0
            @name('s') select customer, count(*) from Purchase group by size, customer having count(*) > 1 | ann 2
            @name('s') select customer from Purchase#keepall order by amount desc limit 1     | cy
            @name('s') select distinct customer from Purchase#keepall                         | ann, bob, cy
            @name('s') select sum(amount) from Purchase#length(2) output last every 1 hour    | 12.0
            @name('s') select customer, sum(amount) from Purchase#length(2) group by rollup(customer) | ann 4.0, cy 8.0, null 12.0
            @name('s') select a.amount, b.amount from Purchase#lastevent a, Purchase#length(2) b | 8.0 4.0, 8.0 8.0
            @name('s') create window W#length(1) (n double); insert into W select amount as n from Purchase | 8.0
            create context C partition by customer from Purchase; @name('s') context C select sum(amount) from Purchase | 5.0, 2.0, 8.0
            """)
    void theResultAsItStands(String epl, String rows) {
        for (boolean fused : List.of(true, false)) {
            assertThat(afterFourPurchases(epl, fused).currentRows("s"))
                    .map(CurrentRowsTest::text)
                    .containsExactlyInAnyOrder(rows == null ? new String[0] : rows.split(", "));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            select prev(amount) from Purchase#length(2)                  | Insert its rows into a window
            select count(*) from Purchase group by amount % 2            | Give it a window
            select sum(amount) from Purchase output every 1 sec          | output snapshot
            create variable int v = 1                                    | only a select
            """)
    void aStatementThatKeepsTooLittleSaysWhatToDo(String epl, String advice) {
        Session session = afterFourPurchases("@name('s') " + epl, true);

        assertThatThrownBy(() -> session.currentRows("s"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("Statement 's' has no current rows: ")
                .hasMessageContaining(advice);
    }

    @Test
    void readingReachesNoListenerOrTrace() {
        Session session = afterFourPurchases("@name('s') select sum(amount) from Purchase#length(2)", true);
        List<Double> heard = collect(session, "s", Double.class);
        session.trace("s", 10);

        assertThat(session.currentRows("s", Double.class)).containsExactly(12.0);
        session.send(new Purchase("dee", 16));

        assertThat(heard).containsExactly(24.0);
        assertThat(session.why("s")).hasSize(1);
    }
}
