package dev.weir.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.Await;
import dev.weir.Jvm;
import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.DeployOptions;
import dev.weir.client.LocalServer;
import dev.weir.client.ServerException;
import dev.weir.client.WeirClient;
import dev.weir.network.TestNetwork;
import dev.weir.project.Project;
import dev.weir.project.ProjectBundle;
import dev.weir.project.TestFiles;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills a real server with SIGKILL while events flow: at any moment, during a snapshot, during a deployment and during
 * the recovery itself. {@code -Dweir.kills=500} runs it for longer, and {@code -Dweir.seed=N} repeats a run's choices.
 */
class KillTest {
    private static final String APP = "killed";
    private static final int BATCH = 20;

    private static final String NETWORK = """
            network Killed(durable = true, snapshotEvery = 20 ms)
            adapter web: http(port = 0) emits Tick
            processor rules: "rules.epl"
            adapter seen: file(path = "seen.jsonl")
            adapter alerts: file(path = "alerts.jsonl")
            web -> rules
            rules[seen] -> seen
            rules[recent] -> alerts
            rules[batch] -> alerts
            rules[unanswered] -> alerts
            """;

    private static final String RULES = """
            create schema Tick(key string, n long);
            create table Totals(key string primary key, total sum(long));
            into table Totals select sum(n) as total from Tick group by key;
            @Name('seen') select n, Totals[key].total as total from Tick;
            @Name('recent') select key, count(*) as events, max(n) as most from Tick#length(%d) group by key having max(n) %% 7 = 0;
            @Name('batch') select count(*) as events, current_timestamp as now from Tick#time_batch(150 msec);
            @Name('unanswered') select a.n as n
            from pattern [every a=Tick(n %% 50 = 0) -> (timer:interval(40 msec) and not Tick(n = a.n + 3 * 20))];
            """;

    private enum Moment {
        ANY,
        SNAPSHOT,
        DEPLOYMENT,
        RECOVERY
    }

    private static final List<Moment> ROTA =
            List.of(Moment.ANY, Moment.SNAPSHOT, Moment.RECOVERY, Moment.DEPLOYMENT, Moment.RECOVERY);

    @TempDir
    Path folder;

    private final long seed = Long.getLong("weir.seed", System.nanoTime());
    private final Random random = new Random(seed);
    private final HttpClient http = HttpClient.newHttpClient();
    private final AtomicLong nextNumber = new AtomicLong();
    private final Set<Long> acknowledged = ConcurrentHashMap.newKeySet();
    private final List<Thread> senders = new ArrayList<>();
    private Process server;
    private int tornSnapshots;
    private int unansweredDeployments;

    private Path home() {
        return folder.resolve("home");
    }

    private Path stored() {
        return home().resolve("applications").resolve(APP);
    }

    @Test
    @Timeout(value = 3, unit = TimeUnit.HOURS)
    void noAcknowledgedEventIsLostAndTheOutputEqualsAReplay() throws Exception {
        int kills = Integer.getInteger("weir.kills", 20);
        List<byte[]> bundles = List.of(bundle(500), bundle(2_000));
        launch();
        awaitReady().deploy(APP, bundles.getFirst(), DeployOptions.DEFAULTS);
        // An orderly end writes the archive of classes, with which all the later starts are quicker.
        assertThat(send(awaitReady())).isTrue();
        new LocalServer(home()).stop();
        launch();
        for (int kill = 0; kill < kills; kill++) {
            killAt(ROTA.get(kill % ROTA.size()), bundles.get(random.nextInt(bundles.size())));
            launch();
        }
        assertThat(send(awaitReady())).isTrue();
        new LocalServer(home()).stop();

        Map<String, List<String>> replayed = new JournalOracle(stored(), folder.resolve("versions")).replay();
        List<String> seen = Files.readAllLines(home().resolve("data/killed/seen.jsonl"));
        List<String> alerts = Files.readAllLines(home().resolve("data/killed/alerts.jsonl"));
        assertSame(seen, replayed.get("seen"));
        assertSame(alerts, replayed.get("alerts"));
        Set<Long> numbers =
                seen.stream().map(line -> Long.valueOf(line.split("[:,]")[1])).collect(Collectors.toSet());
        assertThat(numbers.size()).as("distinct events, with seed " + seed).isEqualTo(seen.size());
        assertThat(acknowledged.stream().filter(n -> !numbers.contains(n)))
                .as("lost, with seed " + seed)
                .isEmpty();
        assertThat(alerts).isNotEmpty();
        assertThat(Files.readString(home().resolve("server.log")))
                .doesNotContain("ERROR", "damaged", "rebuilt", "holds events");
        System.out.printf(
                "%d kills, %d with a snapshot half written, %d with a deployment unanswered: %d events acknowledged, %d lines%n",
                kills, tornSnapshots, unansweredDeployments, acknowledged.size(), seen.size() + alerts.size());
    }

    private void assertSame(List<String> written, List<String> replayed) {
        for (int line = 0; line < Math.min(written.size(), replayed.size()); line++) {
            assertThat(written.get(line))
                    .as("line %d, with seed %d", line + 1, seed)
                    .isEqualTo(replayed.get(line));
        }
        assertThat(written.size()).as("lines, with seed " + seed).isEqualTo(replayed.size());
    }

    private byte[] bundle(int windowLength) throws IOException {
        Path project = folder.resolve(APP);
        TestFiles.write(project, "killed.epn", NETWORK);
        TestFiles.write(project, "rules.epl", RULES.formatted(windowLength));
        return ProjectBundle.pack(Project.at(project));
    }

    private void launch() throws IOException {
        Files.createDirectories(home());
        Files.deleteIfExists(home().resolve("server.json"));
        server = Jvm.with(
                        "-Xms256m",
                        "-Dweir.noFlightRecorder=true",
                        "-XX:+AutoCreateSharedArchive",
                        "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa"),
                        "-Xlog:cds*=off",
                        "-cp",
                        Path.of(System.getProperty("weir.plugins"))
                                .resolveSibling("weir.jar")
                                .toString(),
                        ServerMain.class.getName(),
                        home().toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("server.out").toFile())
                .start();
    }

    private WeirClient awaitReady() {
        Await.until(() -> !server.isAlive() || Files.exists(home().resolve("server.json")));
        assertThat(server.isAlive())
                .as(() -> TestFiles.read(folder.resolve("server.out")))
                .isTrue();
        return new LocalServer(home()).find().orElseThrow();
    }

    private void killAt(Moment moment, byte[] bundle) throws Exception {
        CompletableFuture<?> deployment = CompletableFuture.completedFuture(null);
        if (moment == Moment.RECOVERY) {
            awaitRecovery();
        } else {
            WeirClient client = awaitReady();
            startLoad(client);
            if (moment == Moment.SNAPSHOT) {
                watchFor(() -> has(stored().resolve("snapshots"), ".partial"));
            } else if (moment == Moment.DEPLOYMENT) {
                Path jar = stored().resolve(client.versions(APP).getLast().version() + 1 + ".jar");
                deployment = CompletableFuture.runAsync(() -> client.deploy(APP, bundle, DeployOptions.DEFAULTS));
                // The jar is stored while events wait, just before the deployment's record is written.
                watchFor(() -> Files.exists(jar));
                LockSupport.parkNanos(random.nextLong(TimeUnit.MILLISECONDS.toNanos(15)));
            }
        }
        server.destroyForcibly().waitFor();
        for (Thread sender : senders) {
            sender.join();
        }
        senders.clear();
        tornSnapshots += moment == Moment.SNAPSHOT && has(stored().resolve("snapshots"), ".partial") ? 1 : 0;
        unansweredDeployments +=
                deployment.handle((result, failure) -> failure == null ? 0 : 1).get();
    }

    /** The server unpacks a version once it has read the snapshot, and goes on to replay and to deliver again. */
    private void awaitRecovery() {
        Path work = home().resolve("work");
        Set<String> before = Set.of(work.toFile().list());
        Await.until(() -> Stream.ofNullable(work.toFile().list())
                .flatMap(Stream::of)
                .anyMatch(name -> name.startsWith("application") && !before.contains(name)));
        LockSupport.parkNanos(random.nextLong(TimeUnit.MILLISECONDS.toNanos(1_000)));
    }

    /** Returns once a random number of further events have been acknowledged. */
    private void startLoad(WeirClient client) {
        ApplicationStatus status = client.status(APP);
        assertThat(status.reason()).isNull();
        URI web = URI.create(
                "http://127.0.0.1:" + TestNetwork.portOf(status.node("web").orElseThrow()));
        for (int i = 0; i < 3; i++) {
            boolean byAdminApi = i == 0;
            senders.add(Thread.ofPlatform().start(() -> {
                boolean answered = true;
                while (answered) {
                    answered = byAdminApi ? send(client) : post(web);
                }
            }));
        }
        int wanted = acknowledged.size() + 1 + random.nextInt(150 * BATCH);
        Await.until(() -> acknowledged.size() >= wanted);
    }

    private boolean send(WeirClient client) {
        long n = nextNumber.getAndIncrement();
        try {
            client.send(APP, "Tick", Map.of("key", "k" + n % 13, "n", n));
            return acknowledged.add(n);
        } catch (ServerException killed) {
            return false;
        }
    }

    private boolean post(URI web) {
        long first = nextNumber.getAndAdd(BATCH);
        List<Long> numbers = LongStream.range(first, first + BATCH).boxed().toList();
        String body = numbers.stream()
                .map(n -> "{\"key\":\"k" + n % 13 + "\",\"n\":" + n + "}\n")
                .collect(Collectors.joining());
        try {
            HttpRequest request = HttpRequest.newBuilder(web)
                    .POST(HttpRequest.BodyPublishers.ofString(body))
                    .build();
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() == 200
                    && acknowledged.addAll(numbers);
        } catch (IOException | InterruptedException killed) {
            return false;
        }
    }

    /** Looks more often than {@link Await}, for a moment that is soon over. */
    private static void watchFor(BooleanSupplier condition) {
        long deadlineNs = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadlineNs)
                    .as("the moment never came")
                    .isNegative();
            LockSupport.parkNanos(100_000);
        }
    }

    private static boolean has(Path folder, String extension) {
        return Stream.of(folder.toFile().list()).anyMatch(name -> name.endsWith(extension));
    }

    @AfterEach
    void killWhatIsLeft() throws InterruptedException {
        server.destroyForcibly().waitFor();
        http.shutdownNow();
    }
}
