package dev.weir.embed;

import static dev.weir.embed.Results.collect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.engine.RestoreReport;
import dev.weir.engine.StatementFailure;
import example.shop.Purchase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static final String TOTAL = "@name('total') select sum(amount) from Purchase#length(3);";

    private static Rules rules(String epl) {
        return Rules.compile(epl, Purchase.class);
    }

    @Test
    void errorsHaveTheirPlace() {
        assertThatThrownBy(() -> rules("select amont from Purchase"))
                .isInstanceOf(CompileException.class)
                .hasMessageStartingWith("rules:1:8: error UNKNOWN_");
    }

    @Test
    void aManualClockMovesOnlyWhenTold() {
        Session session = rules("@name('out') select count(*) from Purchase#time_batch(1 min)")
                .startAt(1000);
        List<Long> counts = collect(session, "out", Long.class);

        session.send(new Purchase("ann", 1));
        assertThat(session.nextTimerMs()).hasValue(61_000);
        session.advanceTo(60_999);
        assertThat(counts).isEmpty();
        session.advanceBy(Duration.ofMillis(1));

        assertThat(counts).containsExactly(1L);
    }

    @Test
    void onTheWallClockTimersFireByThemselves() throws InterruptedException {
        BlockingQueue<String> silent = new LinkedBlockingQueue<>();
        Session session = rules(
                        "@name('out') select o.customer from pattern [every o=Purchase -> timer:interval(20 msec)]")
                .start();
        try (session) {
            session.subscribe("out", String.class, silent::add);
            session.send(new Purchase("ann", 1));

            assertThat(silent.poll(60, TimeUnit.SECONDS)).isEqualTo("ann");
            assertThatThrownBy(() -> session.advanceTo(0)).hasMessageContaining("wall clock");
        }
        assertThatThrownBy(() -> session.send(new Purchase("bob", 1))).hasMessage("The session is closed.");
    }

    @Test
    void aFailedAssertionInAListenerDoesNotStopTheTimers() throws InterruptedException {
        CountDownLatch twoRows = new CountDownLatch(2);
        try (Session session = rules("@name('out') select 1 from pattern [every timer:interval(10 msec)]")
                .start()) {
            session.listen("out", row -> {
                twoRows.countDown();
                assertThat(twoRows.getCount()).isZero();
            });

            assertThat(twoRows.await(60, TimeUnit.SECONDS)).isTrue();
        }
    }

    @Test
    void threadsTakeTurns() {
        Session session = rules("@name('out') select count(*) from Purchase").startAt(0);
        List<Long> counts = collect(session, "out", Long.class);

        IntStream.range(0, 5000).parallel().forEach(i -> session.send(new Purchase("ann", i)));

        assertThat(counts).hasSize(5000).isSorted().endsWith(5000L);
    }

    @Test
    void aListenerMaySendAndMayBeRemoved() {
        Session session = rules("@name('out') select amount from Purchase").startAt(0);
        List<Double> seen = new ArrayList<>();
        Subscription halving = session.subscribe("out", Double.class, amount -> {
            if (amount > 1) {
                session.send(new Purchase("ann", amount / 2));
            }
            seen.add(amount);
        });

        session.send(new Purchase("ann", 4));
        halving.close();
        session.send(new Purchase("ann", 8));

        assertThat(seen).containsExactly(4.0, 2.0, 1.0);
    }

    @Test
    void queriesReadAndChangeWhatIsHeld() {
        record Spent(String customer, double total) {}
        Session session = rules("""
                create table Totals(customer string primary key, total sum(double));
                into table Totals select sum(amount) as total from Purchase group by customer""").startAt(0);
        session.send(new Purchase("ann", 1));
        session.send(new Purchase("bob", 2));

        session.query("delete from Totals where customer = 'ann'");

        assertThat(session.query("select * from Totals", Spent.class)).containsExactly(new Spent("bob", 2));
        assertThatThrownBy(() -> session.query("select * from Total")).isInstanceOf(CompileException.class);
    }

    @Test
    void savedStateGoesOnInAnotherSession() {
        Session first = rules(TOTAL).startAt(500);
        first.send(new Purchase("ann", 1));
        Session second = rules(TOTAL).startAt(0);
        List<Double> totals = collect(second, "total", Double.class);

        second.restore(first.save());
        assertThatThrownBy(() -> second.restore(new byte[] {1, 2, 3})).isInstanceOf(IllegalArgumentException.class);
        second.send(new Purchase("ann", 2));

        assertThat(totals).containsExactly(3.0);
        assertThat(second.nowMs()).isEqualTo(500);
    }

    @Test
    void statementsAreAddedAndRemovedWhileStateStays() {
        Session session = rules(TOTAL + "@name('old') select * from Purchase").startAt(0);
        List<Double> totals = collect(session, "total", Double.class);
        List<Purchase> old = collect(session, "old", Purchase.class);
        session.send(new Purchase("ann", 1));

        RestoreReport report = session.replaceRules(rules(TOTAL + "@name('new') select * from Purchase"));
        session.send(new Purchase("ann", 2));

        assertThat(totals).containsExactly(1.0, 3.0);
        assertThat(old).hasSize(1);
        assertThat(report.added()).containsExactly("new");
        assertThat(report.removed()).containsExactly("old");
    }

    @Test
    void aFailureIsThrownOrHandedToAListener() {
        RulesBuilder builder =
                Rules.builder().eventType(Purchase.class).epl("@name('bad') select cast(customer, int) from Purchase");
        Session throwing = builder.compile().startAt(0);
        List<StatementFailure> failures = new ArrayList<>();
        Session reporting = builder.onFailure(failures::add).compile().startAt(0);
        collect(throwing, "bad", Object.class);
        collect(reporting, "bad", Object.class);

        reporting.send(new Purchase("ann", 1));

        assertThat(failures).extracting(StatementFailure::statement).containsExactly("bad");
        assertThatThrownBy(() -> throwing.send(new Purchase("ann", 1))).isInstanceOf(StatementFailure.class);
    }
}
