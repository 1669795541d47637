package dev.weir.server;

import dev.weir.server.home.ServerLog;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Runs a server as the whole business of a process. */
public final class ServerMain {
    private ServerMain() {}

    /** The entry point for a server that a client starts. The one argument is the home folder. */
    public static void main(String[] args) throws InterruptedException {
        try {
            run(ServerOptions.in(Path.of(args[0])), System.out::println);
        } catch (StartException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
        System.exit(0);
    }

    /**
     * Serves until the process is told to end or the admin API is asked to stop. The log is copied to standard error,
     * and what POJOs print is copied to the log.
     *
     * @param out gets the line {@code ready on URL}
     */
    public static void run(ServerOptions options, Consumer<String> out) throws StartException, InterruptedException {
        PrintStream standardError = System.err;
        try (WeirServer server = WeirServer.start(options)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close, "weir-shutdown"));
            ServerLog log = server.log();
            log.listen(entry -> {
                if (!PrintedLines.SOURCES.contains(entry.source())
                        && !entry.message().startsWith("ready on")) {
                    standardError.println(entry);
                }
            });
            System.setOut(PrintedLines.copying(System.out, line -> log.info(PrintedLines.OUT, line)));
            System.setErr(PrintedLines.copying(standardError, line -> log.warn(PrintedLines.ERR, line)));
            out.accept("ready on " + server.url());
            server.tlsUrl().ifPresent(url -> out.accept("also on " + url));
            server.awaitStopRequest();
        }
    }
}
