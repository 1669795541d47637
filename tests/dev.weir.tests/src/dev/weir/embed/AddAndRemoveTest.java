package dev.weir.embed;

import static dev.weir.embed.Results.collect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import example.shop.Purchase;
import java.util.List;
import org.junit.jupiter.api.Test;

class AddAndRemoveTest {
    private final Session session = Rules.compile("""
                    create window Recent#length(5) as Purchase;
                    @name('fill') insert into Recent select * from Purchase;
                    @name('total') select sum(amount) from Purchase""", Purchase.class).startAt(0);

    @Test
    void anAddedStatementSeesWhatTheOthersHold() {
        List<Double> totals = collect(session, "total", Double.class);
        session.send(new Purchase("ann", 1));

        assertThat(session.add("@name('held') select count(*) from Recent")).containsExactly("held");
        List<Long> held = collect(session, "held", Long.class);
        session.send(new Purchase("bob", 2));

        assertThat(held).containsExactly(2L);
        assertThat(totals).containsExactly(1.0, 3.0);
    }

    @Test
    void aRemovedStatementFallsSilentAndItsNameIsFreeAgain() {
        List<Double> before = collect(session, "total", Double.class);
        session.send(new Purchase("ann", 1));

        session.remove("total");
        session.add("@name('total') select sum(amount) from Purchase");
        List<Double> after = collect(session, "total", Double.class);
        session.send(new Purchase("bob", 2));

        assertThat(before).containsExactly(1.0);
        assertThat(after).containsExactly(2.0);
        assertThat(session.currentRows("Recent")).hasSize(2);
    }

    @Test
    void switchesAndTracesOutlastAChange() {
        List<Double> totals = collect(session, "total", Double.class);
        session.setEnabled("total", false);
        session.trace("fill", 5);

        session.add("select * from Purchase");
        session.send(new Purchase("ann", 1));
        session.setEnabled("total", true);
        session.add("select * from Recent");
        session.send(new Purchase("bob", 2));

        assertThat(totals).containsExactly(2.0);
        assertThat(session.why("fill")).hasSize(1);
    }

    @Test
    void aRefusedChangeLeavesTheSessionAsItWas() {
        session.send(new Purchase("ann", 1));

        assertThatThrownBy(() -> session.add("select amont from Purchase")).isInstanceOf(CompileException.class);
        assertThatThrownBy(() -> session.remove("totl")).hasMessageContaining("Did you mean 'total'?");
        session.add("on Purchase(amount < 0) delete from Recent");
        assertThatThrownBy(() -> session.remove("Recent"))
                .isInstanceOf(CompileException.class)
                .hasMessageContaining("Recent");

        assertThat(session.currentRows("total", Double.class)).containsExactly(1.0);
    }

    @Test
    void theOthersKeepTheirNamesAndParameters() {
        Session numbered = Rules.builder()
                .eventType(Purchase.class)
                .epl("select count(*) from Purchase(amount > ?); select sum(amount) from Purchase(customer = ?)")
                .parameter(1, 100)
                .parameter(2, "ann")
                .compile()
                .startAt(0);
        List<Double> anns = collect(numbered, "statement-2", Double.class);
        numbered.send(new Purchase("ann", 1));

        numbered.remove("statement-1");
        numbered.send(new Purchase("bob", 2));
        numbered.send(new Purchase("ann", 4));

        assertThat(anns).containsExactly(1.0, 5.0);
        assertThatThrownBy(() -> numbered.add("select * from Purchase(customer = ?)"))
                .hasMessageContaining("Parameter '2' has no value");
    }
}
