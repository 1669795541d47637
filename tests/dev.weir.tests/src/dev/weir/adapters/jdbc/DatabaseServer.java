package dev.weir.adapters.jdbc;

import dev.weir.Ports;
import dev.weir.adapters.support.Certificates;
import dev.weir.adapters.support.PeerProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * A real database server on loopback, which starts on first use and lasts as long as the tests. Both offer TLS with the
 * {@link Certificates}, and have a user who needs a password and one who needs a client certificate.
 */
public enum DatabaseServer {
    POSTGRESQL {
        @Override
        PeerProcess install(Path folder) throws IOException {
            Path programs = programs();
            Files.writeString(folder.resolve("password"), PASSWORD);
            Files.writeString(folder.resolve("hba.conf"), """
                    hostssl all certified 127.0.0.1/32 trust clientcert=verify-ca
                    host all weir 127.0.0.1/32 scram-sha-256
                    """);
            Files.setPosixFilePermissions(folder.resolve("key.pem"), PosixFilePermissions.fromString("rw-------"));
            if (IS_ROOT) {
                run(folder, "chown -R nobody " + folder);
            }
            run(
                    folder,
                    NOT_AS_ROOT
                            + "%s/initdb -D %s/data -U weir --pwfile=%2$s/password -E UTF8 --no-locale --no-sync"
                                    .formatted(programs, folder));
            String command = NOT_AS_ROOT + """
                    %s/postgres -D %s/data -p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories=
                    -c hba_file=%2$s/hba.conf -c ssl=on -c ssl_cert_file=%2$s/trust.pem -c ssl_key_file=%2$s/key.pem
                    -c ssl_ca_file=%2$s/trust.pem -c shared_buffers=16MB -c fsync=off -c log_min_error_statement=panic
                    """.formatted(programs, folder, port());
            return new PeerProcess(words(command), folder.resolve("log"), "ready to accept connections");
        }

        /** Debian keeps them off the path, by version. */
        private static Path programs() throws IOException {
            Path versions = Path.of("/usr/lib/postgresql");
            Stream<Path> candidates = Files.isDirectory(versions)
                    ? Files.list(versions).map(version -> version.resolve("bin"))
                    : Stream.of(System.getenv("PATH").split(":")).map(Path::of);
            try (candidates) {
                return candidates
                        .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                        .max(Comparator.naturalOrder())
                        .orElseThrow(() -> new IOException("PostgreSQL is not installed; releng/verify does that."));
            }
        }

        @Override
        void addUsers() throws SQLException {
            execute(url("postgres"), "create user certified superuser");
        }

        /** Its way to end at once: SIGKILL would leave its other processes running. */
        @Override
        public void crash() throws IOException {
            Path pid = folder().resolve("data/postmaster.pid");
            if (Files.exists(pid)) {
                run(
                        folder(),
                        NOT_AS_ROOT
                                + "%s/pg_ctl kill QUIT %s"
                                        .formatted(
                                                programs(),
                                                Files.readAllLines(pid).getFirst()));
            }
            process().stop();
        }
    },
    MARIADB {
        @Override
        PeerProcess install(Path folder) throws IOException {
            // As it starts, a server deletes the temporary tables that it finds, even another's.
            String options =
                    "--no-defaults --datadir=%s/data --tmpdir=%1$s --innodb-log-file-size=8M --innodb-buffer-pool-size=16M --innodb-flush-log-at-trx-commit=2 --debug-no-sync"
                                    .formatted(folder)
                            + (IS_ROOT ? " --user=root" : "");
            run(folder, "mariadb-install-db " + options + " --skip-test-db --skip-name-resolve");
            Files.writeString(folder.resolve("users.sql"), """
                    grant all on *.* to weir@'127.0.0.1' identified by '%s';
                    create user if not exists certified@'127.0.0.1' require x509;
                    grant all on *.* to certified@'127.0.0.1';
                    """.formatted(PASSWORD));
            String program = Files.isExecutable(Path.of("/usr/sbin/mariadbd")) ? "/usr/sbin/mariadbd" : "mariadbd";
            String command = """
                    %s %s --port=%d --bind-address=127.0.0.1 --skip-name-resolve --socket=%s/socket
                    --init-file=%4$s/users.sql --ssl-cert=%4$s/trust.pem --ssl-key=%4$s/key.pem --ssl-ca=%4$s/trust.pem
                    """.formatted(program, options, port(), folder);
            return new PeerProcess(words(command), folder.resolve("log"), "ready for connections");
        }
    };

    public static final String USER = "weir";
    public static final String PASSWORD = "database-secret";
    /** The settings that log an adapter in. */
    public static final String LOGIN = "user = \"" + USER + "\", password = \"" + PASSWORD + "\"";

    private static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));
    /** What comes before a command of PostgreSQL's, which refuses to run as root. */
    private static final String NOT_AS_ROOT = IS_ROOT ? "setpriv --reuid=nobody --regid=65534 --clear-groups " : "";

    private static final AtomicInteger DATABASES = new AtomicInteger();

    private Path folder;
    private int port;
    private PeerProcess process;

    abstract PeerProcess install(Path newFolder) throws IOException;

    void addUsers() throws SQLException {}

    /** Starts the server if need be, and returns the URL of a new, empty database. */
    public String newDatabase() throws Exception {
        start();
        String name = "test" + DATABASES.incrementAndGet();
        execute(url(this == POSTGRESQL ? "postgres" : ""), "create database " + name);
        return url(name);
    }

    public synchronized void start() throws Exception {
        if (process != null) {
            process.start();
            return;
        }
        folder = Files.createTempDirectory("weir-database");
        port = Ports.free();
        new Certificates(folder);
        process = install(folder);
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        process.start();
        addUsers();
    }

    /** Ends the server without a shutdown, so that it has to recover when it starts again. */
    public void crash() throws IOException {
        process.kill();
    }

    private void remove() {
        try {
            crash();
            new ProcessBuilder("rm", "-rf", folder.toString()).start().onExit().join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int port() {
        return port;
    }

    Path folder() {
        return folder;
    }

    PeerProcess process() {
        return process;
    }

    String url(String database) {
        return "jdbc:%s://127.0.0.1:%d/%s".formatted(name().toLowerCase(Locale.ROOT), port, database);
    }

    /** Without TLS, whose handshake would be most of a test's time. */
    private static Connection connect(String url) throws SQLException {
        return DriverManager.getConnection(
                url.startsWith("jdbc:postgresql:") ? url + "?sslmode=disable" : url, USER, PASSWORD);
    }

    public static void execute(String url, String... statements) throws SQLException {
        try (Connection connection = connect(url)) {
            Database.execute(connection, List.of(statements));
        }
    }

    /** Each row as its values between commas. A failure, such as a table that is not there yet, is the only row. */
    public static List<String> rows(String url, String query) {
        try (Connection connection = connect(url);
                Statement statement = connection.createStatement();
                ResultSet results = statement.executeQuery(query)) {
            List<String> rows = new ArrayList<>();
            while (results.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
                    values.add(results.getString(column));
                }
                rows.add(String.join(",", values));
            }
            return rows;
        } catch (SQLException e) {
            return List.of(e.toString());
        }
    }

    static List<String> words(String command) {
        return List.of(command.strip().split("\\s+"));
    }

    static void run(Path folder, String command) throws IOException {
        Process running = new ProcessBuilder(words(command))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(running.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (running.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed:\n" + output);
        }
    }
}
