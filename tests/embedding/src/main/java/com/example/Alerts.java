package com.example;

import dev.weir.embed.Rules;
import dev.weir.embed.Session;

/** The example of docs/embedding.md. */
public final class Alerts {
    public record Tick(String symbol, double price) {}

    public record Alert(String symbol, double average) {}

    private Alerts() {}

    public static void main(String[] arguments) {
        Rules rules = Rules.compile("""
                @name('high') select symbol, avg(price) as average from Tick#time(1 min)
                group by symbol having avg(price) > 100""", Tick.class);
        try (Session session = rules.start()) {
            session.subscribe("high", Alert.class, System.out::println);
            session.send(new Tick("ACME", 101.5));
        }
    }
}
