package dev.weir.embed;

import static dev.weir.embed.Results.collect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.Input;
import dev.weir.api.Row;
import example.shop.Purchase;
import example.shop.Refund;
import example.shop.Tax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Events go in, and results come out, as maps, records and beans. */
class EventsTest {
    private static final String SALE = "create schema Sale(customer string, amount double);";

    record Total(String customer, double total, long orders) {}

    private static Session start(String epl) {
        return Rules.compile(epl, Purchase.class, Refund.class).startAt(0);
    }

    @Test
    void recordsGoInAndTypedResultsComeOut() {
        Session session = start(
                "@name('out') select customer, sum(amount) as total, count(*) as orders from Purchase group by customer");
        List<Total> totals = collect(session, "out", Total.class);

        session.send(new Purchase("ann", 10));
        session.send(new Purchase("ann", 5));

        assertThat(totals).containsExactly(new Total("ann", 10, 1), new Total("ann", 15, 2));
    }

    @Test
    void selectStarHandsBackTheVeryRecordBeanOrMap() {
        Session session = start(SALE + """
                insert into Big select * from Purchase(amount > 1);
                @name('orders') select * from Big#length_batch(1);
                @name('refunds') select * from Refund;
                @name('sales') select * from Sale""");
        List<Purchase> orders = collect(session, "orders", Purchase.class);
        List<Refund> refunds = collect(session, "refunds", Refund.class);
        List<Object> sales = collect(session, "sales", Object.class);
        Purchase purchase = new Purchase("ann", 10);
        Refund refund = Refund.of("bob", 2);
        Map<String, Object> sale = new HashMap<>(Map.of("customer", "cy", "amount", 3.0));

        session.send(purchase);
        session.send(refund);
        session.send("Sale", sale);

        assertThat(orders).singleElement().isSameAs(purchase);
        assertThat(refunds).singleElement().isSameAs(refund);
        assertThat(sales).singleElement().isSameAs(sale);
    }

    @Test
    void eventsInColumnsAreTheVeryObjectsToo() {
        record Pair(Purchase placed, Refund back, List<Purchase> all) {}
        Session session = start("""
                @name('out') select o as placed, r as back, (select window(*) from Purchase#keepall) as `all`
                from Purchase#lastevent o, Refund#lastevent r where o.customer = r.customer""");
        List<Pair> pairs = collect(session, "out", Pair.class);
        Purchase purchase = new Purchase("ann", 10);
        Refund refund = Refund.of("ann", 2);

        session.send(purchase);
        session.send(refund);

        assertThat(pairs).containsExactly(new Pair(purchase, refund, List.of(purchase)));
        assertThat(pairs.getFirst().placed()).isSameAs(purchase);
    }

    @Test
    void anyFormFillsASchemaOrAClassByName() {
        Session session =
                start(SALE + "@name('sales') select amount from Sale; @name('orders') select * from Purchase");
        List<Double> amounts = collect(session, "sales", Double.class);
        List<Purchase> orders = collect(session, "orders", Purchase.class);

        session.send("Sale", new Purchase("ann", 1));
        session.send("Sale", Refund.of("bob", 2));
        session.send("Sale", Map.of("amount", 3));
        session.send("Purchase", Map.of("customer", "cy", "amount", 4, "size", "LARGE", "tags", List.of("gift")));

        assertThat(amounts).containsExactly(1.0, 2.0, 3.0);
        assertThat(orders).containsExactly(new Purchase("cy", 4, Purchase.Size.LARGE, List.of("gift")));
    }

    @Test
    void aSubclassIsSentAsItsNearestEventType() {
        Session session = start("@name('out') select customer, amount * 2 as amount from Refund");
        List<Refund> doubled = collect(session, "out", Refund.class);
        Refund special = new Refund() {};
        special.setAmount(2);

        session.send(special);

        assertThat(doubled).extracting(Refund::getAmount).containsExactly(4.0);
    }

    @Test
    void rulesCallFunctionsAndTheEventsOwnMethods() {
        Session session = start("import " + Tax.class.getName() + ";" + """
                @name('out') select Tax.gross(amount) as gross, Tax.label(o) as label from Purchase o where o.isFrom('ann')""");
        List<Row> rows = collect(session, "out", Row.class);

        session.send(new Purchase("bob", 4));
        session.send(new Purchase("ann", 8));

        assertThat(rows).extracting(Row::toMap).containsExactly(Map.of("gross", 10.0, "label", "ann/SMALL"));
    }

    @Test
    void aReusedRowOutlivesARestore() {
        Session session = start(SALE + "@name('out') select sum(amount) from Sale");
        List<Double> sums = collect(session, "out", Double.class);
        Input input = session.input("Sale");

        input.row().setDouble(1, 2);
        input.send();
        session.restore(session.save());
        input.send();

        assertThat(sums).containsExactly(2.0, 4.0);
    }

    @Test
    void mistakesAreRefusedWithTheirCause() {
        Session session = start(SALE + "@name('totals') select customer, amount as total from Sale");

        assertThatThrownBy(() -> session.send("Sael", Map.of()))
                .hasMessage("There is no event type named 'Sael'. Did you mean 'Sale'?");
        assertThatThrownBy(() -> session.send(Map.of())).hasMessageContaining("send(eventType, map)");
        assertThatThrownBy(() -> session.send("Sale", Map.of("amount", "much"))).hasMessageContaining("amount");
        assertThatThrownBy(() -> collect(session, "total", Row.class)).hasMessageContaining("Did you mean 'totals'?");
        assertThatThrownBy(() -> collect(session, "totals", Total.class))
                .hasMessage("Rows with the columns (customer string, total double) cannot become a Total:"
                        + " no column is named 'orders'.");
    }
}
