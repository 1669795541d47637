package dev.weir.engine;

import static dev.weir.engine.Running.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares operators with lists and maps, at sizes where their runs split and their indexes are built and rebuilt. */
class LargeStateTest {
    private static final String TYPES = "create schema A(id int, x double); create schema Drop(id int);";
    private static final int STEPS = 4000;

    private record Held(int id, double x) {}

    private final Random random = new Random(1);

    @Test
    void extremesFollowRowsThatLeaveInAnyOrder() {
        var rules = new Running(TYPES + """
                create window W#length(200) as A;
                insert into W select * from A;
                on Drop d delete from W where W.id = d.id;
                @name('out') select min(x), max(x), max(id) from W;
                """);
        List<Held> model = new ArrayList<>();
        for (int id = 0; id < STEPS; id++) {
            if (id / 500 % 2 == 1 && random.nextInt(3) == 0) {
                rules.send("Drop", model.remove(random.nextInt(model.size())).id());
            }
            if (id % 1100 == 0) {
                rules.engine.restore(rules.engine.save());
            }
            model.add(new Held(id, id % 701 == 0 ? Double.NaN : (random.nextInt(400) - 200) / 4.0));
            if (model.size() > 200) {
                model.removeFirst();
            }
            List<Double> values = model.stream().map(Held::x).toList();
            assertThat(rules.send("A", id, values.getLast()))
                    .isEqualTo(row(Collections.min(values), Collections.max(values), id));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 100_000})
    void aSortedWindowKeepsItsOrder(int distinctKeys) {
        var rules = new Running(TYPES + """
                @name('out') create window W#sort(300, x desc) as A;
                insert into W select * from A;
                on Drop d delete from W where W.id = d.id;
                """);
        List<Held> model = new ArrayList<>();
        for (int id = 0; id < STEPS; id++) {
            if (id > STEPS / 2 && random.nextBoolean()) {
                rules.send("Drop", model.remove(random.nextInt(model.size())).id());
            }
            model.add(new Held(id, random.nextInt(distinctKeys) + id / 400));
            rules.send("A", id, model.getLast().x());
            model.sort(Comparator.comparingDouble(Held::x)
                    .thenComparingInt(Held::id)
                    .reversed());
            if (model.size() > 300) {
                model.removeLast();
            }
            if (id % 50 == 0) {
                assertThat(held(rules, "out")).isEqualTo(model);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"keepall", "unique(id)"})
    void anUpdatedRowBecomesTheNewest(String window) {
        var rules = new Running(TYPES + "@name('held') create window W#" + window + " as A;" + """
                on A a merge W w where w.id = a.id
                  when matched and a.x = 0 then delete
                  when matched then update set x = w.x + a.x
                  when not matched then insert select a.id as id, a.x as x;
                @name('out') select id, x from W;
                """);
        Map<Integer, Held> model = new LinkedHashMap<>();
        for (int step = 0; step < STEPS; step++) {
            int id = random.nextInt(100);
            double x = random.nextInt(5);
            Held before = model.remove(id);
            if (before == null || x != 0) {
                model.put(id, new Held(id, before == null ? x : before.x() + x));
            }
            assertThat(rules.send("A", id, x))
                    .isEqualTo(model.containsKey(id) ? row(id, model.get(id).x()) : List.of());
            if (step % 50 == 0) {
                assertThat(held(rules, "held")).containsExactlyElementsOf(model.values());
            }
        }
    }

    /** The window itself lists a row in the place of the one that it displaced. */
    @Test
    void aTriggerFindsAUniqueWindowsRowsInArrivalOrderAfterARestore() {
        var rules = new Running(TYPES + """
                @name('held') create window W#unique(id) as A;
                insert into W select * from A;
                @name('out') on Drop select w.id from W w;
                """);
        Map<Integer, Held> byPlace = new LinkedHashMap<>();
        List<List<Object>> byArrival = new ArrayList<>();
        for (int step = 1; step <= STEPS; step++) {
            int id = random.nextInt(30);
            rules.send("A", id, (double) step);
            byPlace.put(id, new Held(id, step));
            byArrival.remove(List.<Object>of(id));
            byArrival.add(List.of(id));
            if (step % 190 == 0) {
                rules.engine.restore(rules.engine.save());
            }
            if (step % 200 == 0) {
                assertThat(rules.send("Drop", 0)).isEqualTo(byArrival);
                assertThat(held(rules, "held")).containsExactlyElementsOf(byPlace.values());
            }
        }
    }

    @Test
    void inFindsAValueAmongASubquerysRowsAndIsUnknownBesideANull() {
        var rules = new Running(TYPES + """
                @name('out') select 1L * id in (select id from A#length(20) where x > 0) as found,
                  id not in (select id from A#length(20) where x > 0) as missing from Drop;
                """);
        List<Integer> window = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            Integer id = random.nextInt(30) == 0 ? null : random.nextInt(25);
            if (random.nextBoolean()) {
                boolean passes = step / 200 % 2 == 1 && random.nextInt(4) > 0;
                rules.send("A", id, passes ? 1.0 : 0.0);
                window.add(passes ? id : Integer.valueOf(-1));
                continue;
            }
            List<Integer> held = new ArrayList<>(window.subList(Math.max(0, window.size() - 20), window.size()));
            held.removeIf(Integer.valueOf(-1)::equals);
            boolean found = id != null && held.contains(id);
            boolean unknown = id == null ? !held.isEmpty() : !found && held.contains(null);
            assertThat(rules.send("Drop", new Object[] {id})).isEqualTo(unknown ? row(null, null) : row(found, !found));
        }
    }

    /** So many rows are packed, which must keep their nulls, texts and doubles. */
    @Test
    void aLargeJoinWindowGivesBackEachRowAsItCame() {
        var rules = new Running(TYPES + """
                create schema Wide(id int, x double, note string, n long);
                @name('out') select w.x, w.note, w.n from Drop d unidirectional, Wide#length(17000) w where w.id = d.id;
                """);
        IntFunction<Long> number = id -> id % 7 == 0 ? null : Long.valueOf((long) id * id * id);
        for (int id = 0; id < 18_000; id++) {
            rules.send("Wide", id, id / 3.0, "n" + id, number.apply(id));
        }
        rules.engine.restore(rules.engine.save());
        for (int id = 0; id < 18_000; id += 37) {
            assertThat(rules.send("Drop", id))
                    .isEqualTo(id < 1000 ? List.of() : row(id / 3.0, "n" + id, number.apply(id)));
        }
    }

    @Test
    void keysWithOneHashCodeStayApart() {
        var rules = new Running(
                "create schema N(name string); @name('out') select count(*) from N#length(300) group by name;");
        List<String> model = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            String name = Integer.toBinaryString(128 + random.nextInt(128))
                    .replace("0", "Aa")
                    .replace("1", "BB");
            model.add(name);
            if (model.size() > 300) {
                model.removeFirst();
            }
            assertThat(rules.send("N", name).getFirst().getFirst())
                    .isEqualTo((long) Collections.frequency(model, name));
        }
    }

    @Test
    void aTimeWindowHoldsMoreGroupsThanTwoBytesCanNumber() {
        var rules = new Running(
                "create schema N(name string); @name('out') select name, count(*) from N#time(10 msec) group by name;");
        rules.send("N", "early");
        rules.advanceTo(5);
        List<String> names =
                IntStream.range(0, 66_000).mapToObj(Integer::toString).toList();
        Input input = rules.engine.input("N");
        for (String name : names) {
            input.row().setString(0, name);
            input.send();
        }

        assertThat(rules.advanceTo(10)).isEqualTo(row("early", 0L));
        assertThat(rules.advanceTo(15))
                .isEqualTo(names.stream().map(name -> List.of(name, 0L)).toList());
    }

    @Test
    void valuesKeepTheirOrderAsOthersLeaveFromAmongThem() {
        var rules = new Running(
                TYPES + "@name('out') select first(x), last(x, 1), window(x) from A#groupwin(id)#length(2);");
        List<Held> model = new ArrayList<>();
        for (int step = 0; step < 500; step++) {
            int id = random.nextInt(30);
            List<Held> own = model.stream().filter(held -> held.id() == id).toList();
            if (own.size() == 2) {
                model.remove(own.getFirst());
            }
            model.add(new Held(id, step));
            if (step % 200 == 0) {
                rules.engine.restore(rules.engine.save());
            }
            Object[] values = model.stream().map(Held::x).toArray();

            assertThat(rules.send("A", id, (double) step).getFirst())
                    .containsExactly(values[0], step == 0 ? null : values[values.length - 2], values);
        }
    }

    private static List<Held> held(Running rules, String statement) {
        return rules.engine.retained(statement).stream()
                .map(row -> new Held(row.getInt(0), row.getDouble(1)))
                .toList();
    }
}
