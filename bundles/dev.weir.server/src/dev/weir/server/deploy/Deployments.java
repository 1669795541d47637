package dev.weir.server.deploy;

import dev.weir.api.admin.DeployOptions;
import dev.weir.api.admin.Deployment;
import dev.weir.latency.report.PathLatency;
import dev.weir.network.Application;
import dev.weir.network.Release;
import dev.weir.network.Surroundings;
import dev.weir.project.Project;
import dev.weir.project.ProjectBundle;
import dev.weir.server.home.Home;
import dev.weir.server.home.ServerLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;

/** All the applications of a server. Different applications can be changed at the same time. */
public final class Deployments implements AutoCloseable {
    /** A name becomes a folder's, on any file system. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.()+ -]{0,79}(?<![. ])");

    private static final String WARM_UP_RULES = """
            create schema Reading(sensor string, value double);
            select sensor, avg(value) as mean from Reading(sensor = 'a')#length(2) having avg(value) > 1;
            """;

    private final Home home;
    private final Path folder;
    private final Container container;
    private final Surroundings surroundings;
    private final Map<String, String> environment;
    private final ServerLog log;
    private final Map<String, ManagedApplication> applications = new ConcurrentHashMap<>();

    public Deployments(
            Home home, Container container, Surroundings surroundings, Map<String, String> environment, ServerLog log)
            throws IOException {
        this.home = home;
        this.folder = home.privateFolder("applications");
        this.container = container;
        this.surroundings = surroundings;
        this.environment = environment;
        this.log = log;
    }

    /** Starts the applications that were deployed when the server last ran. */
    public void restore() throws IOException {
        try (Stream<Path> folders = Files.list(folder)) {
            folders.sorted()
                    .filter(stored -> new StoredApplication(stored).exists())
                    .forEach(stored ->
                            entry(String.valueOf(stored.getFileName())).restore());
        }
    }

    /** Takes the upload over, unless this is a dry run or it fails. */
    public Deployment deploy(String name, Path upload, DeployOptions options) throws IOException {
        if (!NAME.matcher(name).matches()) {
            throw new RefusedException(
                    HttpStatus.BAD_REQUEST_400,
                    "An application's name has up to 80 letters, digits, spaces and _ . - + ( ), and begins with a"
                            + " letter or digit. Rename the project.");
        }
        return entry(name).deploy(upload, options);
    }

    private ManagedApplication entry(String name) {
        return applications.computeIfAbsent(
                name, key -> new ManagedApplication(key, this, new StoredApplication(folder.resolve(key))));
    }

    /** In alphabetical order. */
    public List<ManagedApplication> all() {
        return applications.values().stream()
                .filter(ManagedApplication::exists)
                .sorted(Comparator.comparing(ManagedApplication::name))
                .toList();
    }

    public ManagedApplication named(String name) {
        ManagedApplication application = applications.get(name);
        if (application != null && application.exists()) {
            return application;
        }
        String others = all().stream().map(ManagedApplication::name).collect(Collectors.joining(", "));
        throw new RefusedException(
                HttpStatus.NOT_FOUND_404,
                "There is no application '" + name + "'. "
                        + (others.isEmpty() ? "Nothing is deployed." : "Deployed are: " + others + "."));
    }

    /** The latency of each running application's paths, by application. */
    public Map<String, List<PathLatency>> latencies() {
        Map<String, List<PathLatency>> paths = new TreeMap<>();
        for (ManagedApplication each : all()) {
            each.ifRunning()
                    .ifPresent(
                            running -> paths.put(each.name(), running.latency().paths()));
        }
        return paths;
    }

    /** Call once a second. */
    public void inspect() {
        for (ManagedApplication application : all()) {
            try {
                application.ifRunning().ifPresent(Application::inspect);
            } catch (RuntimeException e) {
                log.error("Cannot inspect " + application.name(), e);
            }
        }
    }

    /** Loads the compiler and the engine by a dry run, so that the first real deployment is quick. */
    public void warmUp() {
        try {
            Path project = Files.createTempDirectory(home.file("work"), "warm-up");
            Files.writeString(project.resolve("rules.epl"), WARM_UP_RULES);
            Path jar = Files.write(project.resolve("rules.jar"), ProjectBundle.pack(Project.at(project)));
            new ManagedApplication("warm-up", this, new StoredApplication(project.resolve("none")))
                    .deploy(jar, DeployOptions.DRY_RUN);
            Home.deleteTree(project);
        } catch (IOException | RuntimeException e) {
            log.error("Cannot warm up", e);
        }
    }

    InstalledBundle install(String name, Path jar) throws IOException {
        return new InstalledBundle(name, jar, home.file("work"), container);
    }

    Release releaseOf(InstalledBundle bundle) throws IOException {
        return bundle.release(environment, home.file("settings.properties"));
    }

    Application newApplication(String name) {
        return new Application(name, surroundings);
    }

    Path workFolder() {
        return home.file("work");
    }

    ServerLog log() {
        return log;
    }

    /** Stops subscribers last, so that they get what the others still had in their queues. */
    @Override
    public void close() throws IOException {
        Comparator<ManagedApplication> subscribersLast = Comparator.comparing(
                each -> each.ifRunning().filter(Application::subscribes).isPresent());
        for (ManagedApplication application :
                all().stream().sorted(subscribersLast).toList()) {
            try {
                application.stop();
            } catch (IOException e) {
                log().warn(application.name(), "has stopped, but left files behind: " + e.getMessage());
            }
        }
    }
}
