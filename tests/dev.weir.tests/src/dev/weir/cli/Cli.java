package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;

/** One run of {@code weir} in this process, with what it printed. */
public record Cli(int status, String out, String err) {
    /** Arguments may be paths or numbers as well as text. */
    public static Cli weir(Object... args) {
        return weirReading("", args);
    }

    public static Cli weirReading(String standardInput, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(standardInput.getBytes(UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                false);
        int status = Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Cli(status, out.toString(), err.toString());
    }

    public List<String> lines() {
        return out.lines().toList();
    }
}
