package dev.weir.cli.server;

import dev.weir.cli.CommandException;
import dev.weir.cli.ExitStatus;
import dev.weir.cli.WeirCommand;
import dev.weir.server.ServerMain;
import dev.weir.server.ServerOptions;
import dev.weir.server.StartException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code weir server}. */
@Command(
        name = "server",
        description = "Runs a server in the foreground.",
        footer = {"  weir server --port 0 --home /tmp/weir"})
public final class ServerCommand extends WeirCommand {
    private static final int MAX_PORT = 65_535;
    private static final String PASSWORD_VARIABLE = "WEIR_KEYSTORE_PASSWORD";
    private static final Pattern ADDRESS = Pattern.compile("\\[?(.+?)]?:(\\d{1,5})");

    @Mixin
    private final HomeOption home = new HomeOption();

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Of the admin API, on loopback. 0 picks a free one. Default: 9010.")
    private int port = 9010;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS:PORT",
            description = "Also listen there, with TLS. Needs --keystore.")
    private @Nullable String listen;

    @Option(
            names = "--keystore",
            paramLabel = "FILE",
            description =
                    "A PKCS #12 file with the key and certificate. Its password is in $$" + PASSWORD_VARIABLE + ".")
    private @Nullable Path keyStore;

    @Mixin
    private final PauseOption pause = new PauseOption();

    /** A collector is chosen before a JVM starts, so the launcher asks with this first. */
    @Option(names = "--print-jvm-options", description = "Print the JVM options for --pause-target, and end.")
    private boolean printJvmOptions;

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > MAX_PORT) {
            throw CommandException.usage("--port must be between 0 and 65535.");
        }
        String wanted = String.join(" ", pause.jvmOptions());
        if (printJvmOptions) {
            out().println(wanted);
            return ExitStatus.OK;
        }
        if (!wanted.isEmpty()
                && !ManagementFactory.getRuntimeMXBean().getInputArguments().containsAll(pause.jvmOptions())) {
            throw CommandException.usage(
                    "this launcher cannot choose a collector. Put " + wanted + " in WEIR_JAVA_OPTS.");
        }
        ServerOptions options = ServerOptions.in(home.path()).withPort(port);
        try {
            ServerMain.run(listen == null && keyStore == null ? options : options.withTls(tls()), out()::println);
            return ExitStatus.OK;
        } catch (StartException e) {
            throw CommandException.fault(e);
        }
    }

    private ServerOptions.Tls tls() {
        if (listen == null || keyStore == null) {
            throw CommandException.usage("--listen and --keystore go together: any address but loopback needs TLS.");
        }
        Matcher address = ADDRESS.matcher(listen);
        if (!address.matches() || Integer.parseInt(address.group(2)) > MAX_PORT) {
            throw CommandException.usage("--listen takes an address and a port, such as 0.0.0.0:9443.");
        }
        String password = Objects.requireNonNullElse(System.getenv(PASSWORD_VARIABLE), "");
        return new ServerOptions.Tls(
                address.group(1), Integer.parseInt(address.group(2)), existing(keyStore), password);
    }
}
