package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A command's standard streams, in UTF-8. Both writers flush on {@code println} and {@code printf}, but not on
 * {@code print} or {@code write}, which suit bulk output.
 *
 * @param outIsTerminal whether a person reads standard output, and not a program
 * @param errIsTerminal whether progress can be redrawn in place on standard error
 */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean outIsTerminal, boolean errIsTerminal) {
    static Terminal system() {
        return new Terminal(
                System.in, writer(FileDescriptor.out), writer(FileDescriptor.err), isTerminal(1), isTerminal(2));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16), true);
    }

    /** Linux tells each stream's device. Elsewhere Java knows only whether input and output are both a terminal. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            return consoleIsTerminal();
        }
    }

    /** Java 22 to 24 give a console even to a pipe. The method that tells them apart does not exist in Java 21. */
    private static boolean consoleIsTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
