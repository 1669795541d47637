package dev.weir.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epl.SourceFile;
import dev.weir.project.TestFiles;
import java.nio.file.Path;

/** A project open in an editor. In a text given to {@link #type}, {@code ‸} marks the cursor. */
public final class EditedProject {
    public static final String RULES = """
            create schema Tick(symbol string, price double, lastSeen long);
            create schema Trade as shop.Trade;

            @Name('big')
            select t.symbol as symbol, avg(t.price) as average
            from Tick#time(1 min) as t
            group by t.symbol;

            insert into Cheap select symbol, price from Tick(price < 1);
            @Name('cheap') select price from Cheap;
            @Name('large') select amount, Fees.of(amount) as fee from Trade(amount > 5);
            """;
    public static final String NETWORK = """
            adapter feed: tcp(port = 1) emits Tick, Trade
            channel ticks(capacity = 8)
            processor rules: "rules.epl"
            pojo alerts: shop.Alerts(every = 2)
            feed -> ticks -> rules[big, large] -> alerts
            """;

    private final Path folder;
    private final LanguageService service;
    private Path current;
    private int cursor;

    public EditedProject(Path folder) {
        this.folder = folder;
        this.service = new LanguageService(folder);
        this.current = TestFiles.write(folder, "rules.epl", RULES);
        TestFiles.write(folder, "app.epn", NETWORK);
        TestFiles.write(folder, "src/shop/Trade.java", """
                package shop;
                public record Trade(String id, double amount) {
                    public Trade {
                        if (amount < 0) throw new IllegalArgumentException("amount");
                    }
                }
                """);
        TestFiles.write(folder, "src/shop/Fees.java", """
                package shop;
                public class Fees {
                    public static double of(double total) { return new Trade("", total).amount() / 100; }
                }
                """);
        TestFiles.write(folder, "src/shop/Alerts.java", """
                package shop;
                public class Alerts {
                    private final int period;
                    public Alerts(int every) { period = every; }
                    public void onEvent(dev.weir.api.Row row) {}
                }
                """);
    }

    public LanguageService service() {
        return service;
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    public Path file() {
        return current;
    }

    public int cursor() {
        return cursor;
    }

    /** Replaces a file's text without saving it. */
    public EditedProject type(String name, String marked) {
        current = file(name);
        cursor = marked.indexOf('‸');
        service.setText(current, marked.replace("‸", ""));
        return this;
    }

    /** Puts the cursor where the marked text first occurs. */
    public EditedProject point(String name, String marked) {
        current = file(name);
        int found = service.text(current).indexOf(marked.replace("‸", ""));
        assertThat(found).as(marked).isNotNegative();
        cursor = found + marked.indexOf('‸');
        return this;
    }

    /** As in {@code rules.epl:3 price}. */
    public String describe(Location location) {
        String text = service.text(location.file());
        return location.file().getFileName() + ":"
                + new SourceFile("", text).lineAt(location.range().offset()) + " "
                + location.range().in(text);
    }
}
