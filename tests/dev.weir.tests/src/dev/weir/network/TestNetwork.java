package dev.weir.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.api.Row;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.LogEntry;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.probe.Probe;
import dev.weir.epn.NetworkAnalysis;
import dev.weir.epn.Networks;
import dev.weir.epn.ResolvedNode;
import dev.weir.journal.Disk;
import dev.weir.latency.Stalls;
import dev.weir.network.pojos.Relay;
import dev.weir.network.pojos.Script;
import dev.weir.network.pojos.Sink;
import dev.weir.network.pojos.Typed;
import dev.weir.plan.Statement;
import dev.weir.plan.network.NetworkPlan;
import dev.weir.project.TestFiles;
import dev.weir.streams.Streams;
import example.rules.Functions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * An application without a server, compiled from text. Its events are {@code Tick(key, n)}, {@code Sink} and
 * {@code Relay} are POJOs that run scripts, and the script {@code keep} collects events.
 */
public final class TestNetwork implements AutoCloseable, Script.Library {
    public static final String SCHEMA = "create schema Tick(key string, n long);\n";
    public static final String DURABLE = "network Test(durable = true)\n";
    public static final String FEED = "adapter feed: tcp(port = 0) emits Tick\n";

    public final Application application;
    public final Streams streams;

    /** Used by a network that has {@code durable = true}. Give a new network that of an old one to recover it. */
    public TestArchive archive;

    public final List<Row> kept = Collections.synchronizedList(new ArrayList<>());
    public final List<String> happenings = new CopyOnWriteArrayList<>();
    public final List<LogEntry> log = new CopyOnWriteArrayList<>();
    public final Map<String, String> variables = new HashMap<>();
    private final Map<String, Script> scripts = new ConcurrentHashMap<>();
    private final Path folder;
    private NetworkAnalysis compiled;

    public TestNetwork(Path folder) {
        this(folder, "test", new Exchange(), new Stalls(), List.of());
    }

    public TestNetwork(Path folder, String name, Exchange exchange, Stalls stalls, List<Probe> probes) {
        this(folder, name, exchange, stalls, probes, Disk.REAL);
    }

    /** With its streams on another disk. */
    TestNetwork(Path folder, Disk streamsDisk) {
        this(folder, "test", new Exchange(), new Stalls(), List.of(), streamsDisk);
    }

    private TestNetwork(
            Path folder, String name, Exchange exchange, Stalls stalls, List<Probe> probes, Disk streamsDisk) {
        this.folder = folder.resolve(name);
        archive = new TestArchive(Disk.REAL, folder.resolve("applications").resolve(name));
        streams = new Streams(streamsDisk, folder.resolve("streams"), happenings::add);
        application = new Application(
                name,
                new Surroundings(exchange, stalls, () -> probes, log::add, folder.resolve("data"), true, streams));
        script("keep", (event, origin, emitter) -> kept.add(event.retain()));
    }

    public void script(String name, Script script) {
        scripts.put(name, script);
    }

    public Release compile(String network, String rules) {
        String qualified = network;
        for (Class<?> pojo : List.of(Sink.class, Relay.class, Typed.class)) {
            qualified = qualified.replace(": " + pojo.getSimpleName(), ": " + pojo.getName());
        }
        try {
            TestFiles.write(folder, "test.epn", qualified);
            TestFiles.write(folder, "rules.epl", "import " + Functions.class.getName() + ";\n" + SCHEMA + rules);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
        NetworkAnalysis analysis = Networks.compile(folder, getClass().getClassLoader());
        compiled = analysis;
        return releaseOf(analysis.plan().orElseThrow(() -> new AssertionError(analysis.diagnostics())));
    }

    /** A release whose POJOs run this network's scripts. */
    public Release releaseOf(NetworkPlan plan) {
        return new Release(
                plan,
                getClass().getClassLoader(),
                name -> Optional.ofNullable(variables.get(name)),
                type -> Optional.<Object>of(this).filter(type::isInstance));
    }

    public StateChanges deploy(String network, String rules) {
        return deploy(compile(network, rules));
    }

    public StateChanges deploy(Release release) {
        if (release.plan().settings().durable()) {
            return deployDurably(release, OptionalLong.empty());
        }
        return application.deploy(release, () -> {});
    }

    public StateChanges deployDurably(Release release, OptionalLong fillFromMs) {
        return application.deployDurably(archive, archive.add(release), fillFromMs, () -> {});
    }

    /** Takes up where an earlier network on the same archive ended, as a server does when it starts. */
    public void recover() {
        Version last = application.recover(archive).orElseThrow();
        application.deployDurably(archive, last, OptionalLong.empty(), () -> {});
    }

    /** Sends ticks with these numbers, and waits for them. */
    public void send(long... numbers) {
        application.send(
                "Tick",
                LongStream.of(numbers)
                        .mapToObj(n -> Map.of("key", "k" + n % 7, "n", n))
                        .toList());
    }

    /** Runs an on-demand query in the processor called {@code rules}, as it was last compiled. */
    public List<Row> query(String text) {
        ResolvedNode rules = compiled.nodes().stream()
                .filter(node -> node.name().equals("rules"))
                .findFirst()
                .orElseThrow();
        Statement query = rules.rules().analysis().analyzeQuery(text).plan().orElseThrow();
        return application.query(new Version.Query(text, "rules", query));
    }

    /** Connects to the adapter called {@code feed}. */
    public Socket connect() throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), portOf(node("feed")));
    }

    public static int portOf(NodeStatus adapter) {
        return Integer.parseInt(adapter.detail().replaceFirst(".*:", ""));
    }

    /** Writes ticks as JSON lines, in one piece. */
    public static void write(Socket socket, long... numbers) throws IOException {
        String lines =
                LongStream.of(numbers).mapToObj(n -> "{\"n\":" + n + "}\n").collect(Collectors.joining());
        socket.getOutputStream().write(lines.getBytes(UTF_8));
    }

    /** One column of the kept events. */
    public List<Long> column(String name) {
        return List.copyOf(kept).stream().map(row -> row.getLong(name)).toList();
    }

    public ApplicationStatus status() {
        return application.status(1, 0);
    }

    public NodeStatus node(String name) {
        return status().node(name).orElseThrow();
    }

    @Override
    public Script get(String name) {
        return scripts.get(name);
    }

    @Override
    public void note(String happening) {
        happenings.add(happening);
    }

    @Override
    public void close() {
        application.stop();
        streams.close();
    }
}
