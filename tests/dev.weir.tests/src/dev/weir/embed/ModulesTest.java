package dev.weir.embed;

import static dev.weir.embed.Results.collect;
import static dev.weir.project.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.api.StatementAnnotation;
import dev.weir.epl.Diagnostic;
import example.shop.Purchase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Parameters, annotations, modules and projects. */
class ModulesTest {
    @TempDir
    Path folder;

    private static RulesBuilder builder(String epl) {
        return Rules.builder().eventType(Purchase.class).epl(epl);
    }

    private static List<String> customersPassing(RulesBuilder builder) {
        Session session = builder.compile().startAt(0);
        List<String> customers = collect(session, "out", String.class);
        List.of(new Purchase("ann", 1), new Purchase("bob", 5), new Purchase("cy", 9))
                .forEach(session::send);
        return customers;
    }

    @Test
    void plainParametersAreBoundByPosition() {
        RulesBuilder builder = builder("@name('out') select customer from Purchase(amount > ? and customer != ?)");

        assertThat(customersPassing(builder.parameter(1, 2).parameter(2, "cy"))).containsExactly("bob");
    }

    @Test
    void oneModuleRunsManyTimesWithDifferentValues() {
        RulesBuilder builder = builder("@name('out') select customer from Purchase(amount >= ?:least:double)");

        assertThat(customersPassing(builder.parameter("least", 5))).containsExactly("bob", "cy");
        assertThat(customersPassing(builder.parameter("least", "9"))).containsExactly("cy");
    }

    @Test
    void aListFillsAnIn() {
        RulesBuilder builder = builder("@name('out') select customer from Purchase(customer in (?:names:string[]))");

        assertThat(customersPassing(builder.parameter("names", List.of("ann", "cy"))))
                .containsExactly("ann", "cy");
    }

    @Test
    void aParameterNeedsAValueThatFits() {
        RulesBuilder builder = builder("select * from Purchase(amount > ?:least)");

        assertThatThrownBy(builder::compile).hasMessageContaining("MISSING_PARAMETER");
        assertThatThrownBy(builder.parameter("least", "much")::compile).hasMessageContaining("INVALID_PARAMETER");
    }

    @Test
    void priorityAndDropAlwaysTakeEffect() {
        Session session = builder("""
                @name('last') select * from Purchase;
                @name('first') @Priority(5) select * from Purchase;
                @name('big') @Priority(2) @Drop select * from Purchase(amount > 100)""").compile().startAt(0);
        List<String> order = new ArrayList<>();
        List.of("last", "first", "big").forEach(name -> session.listen(name, row -> order.add(name)));

        session.send(new Purchase("ann", 1));
        session.send(new Purchase("ann", 101));

        assertThat(order).containsExactly("first", "last", "first", "big");
    }

    @Test
    void anUnknownAnnotationIsNoErrorAndCanBeRead() {
        Rules rules = builder("@name('out') @Pager(team='fraud') select * from Purchase")
                .compile();

        assertThat(rules.diagnostics()).noneMatch(Diagnostic::isError);
        assertThat(rules.plan().statement("out").orElseThrow().annotations())
                .contains(new StatementAnnotation("Pager", Map.of("team", "fraud")));
    }

    @Test
    void aModuleComesAfterThoseThatItUses() {
        RulesBuilder builder = builder("module shop.alerts; uses shop.streams; @name('out') select customer from Big")
                .epl("module shop.streams; insert into Big select * from Purchase(amount > 6)");

        assertThat(customersPassing(builder)).containsExactly("cy");
        assertThat(builder("uses shop.missing; select * from Purchase")
                        .compile()
                        .diagnostics())
                .extracting(Diagnostic::code)
                .contains("UNKNOWN_MODULE");
    }

    @Test
    void aLooseModuleFindsWhatItUsesInItsFolder() {
        write(folder, "types.epl", "module shop.types; create schema Sale(amount double);");
        Path rules = write(folder, "rules.epl", "uses shop.types; select amount from Sale;");

        assertThat(Rules.builder().file(rules).compile().plan().eventType("Sale"))
                .isPresent();
    }

    @Test
    void javaWithErrorsStopsOnlyTheRulesThatNeedIt() {
        write(folder, "src/Money.java", "public class Money { int }");
        Path plain = write(folder, "plain.epl", "create schema Sale(net double); select net from Sale;");
        Path calling = write(folder, "calling.epl", "select Money.show(net) from Sale;");

        assertThat(Rules.builder().file(plain).compile().eventTypes()).hasSize(1);
        assertThatThrownBy(Rules.builder().file(calling)::compile).hasMessageContaining("Money.java:1:");
    }

    @Test
    void aProjectDeclaresImportsAndTypesOnceAndBringsItsClasses() {
        write(folder, "src/till/Sale.java", """
                package till;
                public record Sale(double net) { public double tax() { return net / 4; } }""");
        write(folder, "src/till/Money.java", """
                package till;
                public class Money { public static String show(double amount) { return "$" + amount; } }""");
        write(folder, "project.epl", "import till.*; import java.math.BigDecimal; create schema Sold as till.Sale;");
        Path file = write(folder, "rules/gross.epl", "@name('out') select Money.show(net + s.tax()) from Sold s;");
        Session session = Rules.builder().file(file).compile().startAt(0);
        List<String> shown = collect(session, "out", String.class);

        session.send("Sold", Map.of("net", 8));

        assertThat(shown).containsExactly("$10.0");
    }
}
