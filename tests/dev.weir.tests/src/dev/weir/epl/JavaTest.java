package dev.weir.epl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.Property;
import dev.weir.embed.Rules;
import dev.weir.embed.Session;
import dev.weir.engine.Engine;
import dev.weir.engine.EngineOptions;
import dev.weir.plan.ModulePlan;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Event classes, calls into the project, and the limits on calls into the JDK. */
public class JavaTest {
    private static final AtomicBoolean RAN = new AtomicBoolean();
    private static final AnalysisOptions PROJECT = AnalysisOptions.DEFAULT.withClasses(
            JavaTest.class.getClassLoader(),
            Stream.of(Purchase.class, Item.class, Size.class, Fees.class, Tripwire.class)
                    .map(Class::getName)
                    .toList());

    public enum Size {
        SMALL,
        LARGE
    }

    public record Purchase(String id, List<Item> items, Size size, Instant at) {
        public boolean isBig() {
            return items.size() > 1;
        }
    }

    public static final class Item {
        public final int grams;

        Item(int grams) {
            this.grams = grams;
        }

        public String getSku() {
            return "sku" + grams;
        }
    }

    public static final class Fees {
        private Fees() {}

        public static String of(long amount) {
            return "whole";
        }

        public static String of(double amount) {
            return "fraction";
        }

        public static String of(Purchase purchase) {
            return purchase.id();
        }

        public static int total(int... amounts) {
            return IntStream.of(amounts).sum();
        }
    }

    public static final class Tripwire {
        public static final Object LIMIT = RAN.getAndSet(true);

        public static int twice(int value) {
            return 2 * value;
        }
    }

    @Test
    void theProjectsClassesAreReadWithoutRunningThem() {
        Analyses.last(
                "create schema T as Tripwire; select Tripwire.twice(qty), Tripwire.LIMIT, new Tripwire() from Trade",
                PROJECT);

        assertThat(RAN).isFalse();
    }

    @Test
    void aRecordHasItsComponentsAndABeanItsGettersAndFields() {
        assertThat(Analyses.last("select * from Purchase", PROJECT).outputType().properties())
                .extracting(Property::name)
                .containsExactly("id", "items", "size", "at");
        assertThat(Epl.eventTypeOf("I", Item.class).properties())
                .extracting(Property::toString)
                .containsExactly("grams int", "sku string");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            items[1].sku                          | sku20
            items.sumOf(i => i.grams)             | 30
            items.size()                          | 2
            p.isBig()                             | true
            size = Size.LARGE                     | true
            size in (Size.SMALL)                  | false
            size.name().substring(1)              | ARGE
            at.plus(1 day).format('yyyy-MM-dd')   | 1970-01-02
            Fees.of(1)                            | whole
            Fees.of(1.5f)                         | fraction
            Fees.of(p)                            | p1
            Fees.total(1, 2, items[0].grams)      | 13
            String.format('%s/%d', id, 2)         | p1/2
            new BigDecimal('1.10').add(BigDecimal.ONE) | 2.10
            (select sum(grams) from Purchase[items]#keepall) | 30
            """)
    void evaluates(String expression, String expected) {
        List<String> values = new ArrayList<>();
        String epl = "@name('out') select " + expression + " as v from Purchase p";
        ModulePlan plan = Analyses.plan(Epl.analyze(List.of(new SourceFile("rules.epl", epl)), PROJECT));
        Engine engine = Engine.start(plan, EngineOptions.defaults().withClasses(JavaTest.class.getClassLoader()), 0);
        engine.addListener("out", row -> values.add(String.valueOf(row.get("v"))));

        engine.input("Purchase")
                .send(new Purchase("p1", List.of(new Item(10), new Item(20)), Size.LARGE, Instant.EPOCH));

        assertThat(values).containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Runtime.getRuntime()",
                "System.exit(1)",
                "System.getProperty('user.home')",
                "System.out",
                "Class.forName('x')",
                "Thread.currentThread()",
                "symbol.getClass()",
                "symbol.intern()",
                "symbol.wait()",
                "Integer.getInteger('x')",
                "Boolean.getBoolean('x')",
                "new ProcessBuilder('x')",
                "new java.net.Socket()",
                "java.nio.file.Path.of('x')",
                "new Formatter('x')",
                "Locale.setDefault(Locale.US)",
                "sizes.clear()",
                "sizes.add(1)",
                "sizes.stream().count()",
                "java.util.regex.Pattern.compile('a')",
                "java.time.DayOfWeek.MONDAY.getDeclaringClass()",
                "java.time.zone.ZoneRulesProvider.refresh()",
                "dev.weir.epl.Spelling.nearest('a', {'b'})"
            })
    void isForbidden(String expression) {
        assertThat(Analyses.codes(Analyses.analyze("select " + expression + " as v from Trade", PROJECT)))
                .containsExactly("FORBIDDEN_JAVA");
    }

    @Test
    void aJdkClassIsNoEventType() {
        assertThat(Analyses.codes(Analyses.analyze("create schema F as java.io.File; select * from Thread", PROJECT)))
                .containsExactly("UNKNOWN_TYPE", "UNKNOWN_EVENT_TYPE");
    }

    @Test
    void aStringsRegularExpressionGivesUp() {
        List<String> failures = new ArrayList<>();
        try (Session session = Rules.builder()
                .epl(Analyses.PRELUDE + "@name('out') select symbol.replaceAll('(.*a){20}b', '') from Trade")
                .onFailure(failure -> failures.add(failure.getCause().getMessage()))
                .compile()
                .startAt(0)) {
            session.listen("out", row -> failures.add("finished"));
            session.send("Trade", Map.of("symbol", "a".repeat(60)));
        }

        assertThat(failures).singleElement().asString().contains("takes too many steps");
    }
}
