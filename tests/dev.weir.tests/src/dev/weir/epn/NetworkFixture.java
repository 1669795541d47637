package dev.weir.epn;

import dev.weir.project.Project;
import dev.weir.project.TestFiles;
import java.nio.file.Path;

/** A project with two modules and some POJOs, for networks to refer to. */
final class NetworkFixture {
    static final String NODES = """
            adapter feed: tcp(port = 1) emits Tick
            processor rules: "rules.epl"
            adapter out: file(path = "out.jsonl")
            """;

    private final ProjectSources sources;

    NetworkFixture(Path folder) {
        TestFiles.write(folder, "rules.epl", """
                create schema Tick(symbol string, price double);
                create schema News(symbol string);
                @Name('big') @Tag(name = 'desk', value = 'metals') select symbol, price from Tick(price > 9);
                @Name('all') select * from Tick;
                @Name('feeder') insert into Cheap select symbol from Tick(price < 1);
                """);
        TestFiles.write(folder, "limit.epl", """
                create schema Cheap(symbol string);
                @Name('hit') select * from Cheap(symbol in (?:symbols));
                """);
        TestFiles.write(folder, "wide.epl", "create schema Cheap(symbol string, venue string);");
        TestFiles.write(folder, "total.epl", "@Name('total') select sum(price) from Tick#time(1 min);");
        TestFiles.write(folder, "lookup.epl", "select venue from Tick, sql:db['select venue from listings'];");
        TestFiles.write(folder, "stock.epl", """
                create table Stock(symbol string primary key);
                @Name('fill') insert into Stock select symbol from Tick;
                """);
        TestFiles.write(folder, "site.properties", "");
        TestFiles.write(folder, "site.conf", "");
        TestFiles.write(folder, "src/app/Sink.java", """
                package app;
                import dev.weir.api.pojo.*;
                public class Sink {
                    public record Priced(double price) {}
                    public Sink(int every, @Setting(orElse = "", secret = true) String password) {}
                    public void onPriced(Priced event) {}
                    public static class Relay {
                        public Relay(Emitter emitter) {}
                        public void onEvent(dev.weir.api.Row row) {}
                    }
                    public abstract static class Base {}
                }
                """);
        sources = ProjectSources.onDisk(Project.at(folder));
    }

    NetworkAnalysis analyze(String text) {
        return Networks.analyze(sources, sources.project().root().resolve("app.epn"), text);
    }
}
