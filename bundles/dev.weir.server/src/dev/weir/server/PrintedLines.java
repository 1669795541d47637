package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Set;
import java.util.function.Consumer;

/** Passes printed text on, and hands each whole line to a listener too. */
final class PrintedLines extends OutputStream {
    static final String OUT = "stdout";
    static final String ERR = "stderr";
    static final Set<String> SOURCES = Set.of(OUT, ERR);

    private static final int MAX_LINE_BYTES = 8_192;
    private static final int MAX_CONTINUING_BYTES = 3;

    private final PrintStream target;
    private final Consumer<String> listener;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    private PrintedLines(PrintStream target, Consumer<String> listener) {
        this.target = target;
        this.listener = listener;
    }

    static PrintStream copying(PrintStream target, Consumer<String> listener) {
        return new PrintStream(new PrintedLines(target, listener), true, UTF_8);
    }

    @Override
    public void write(int b) {
        boolean continuesCharacter = (b & 0xC0) == 0x80;
        if (line.size() >= MAX_LINE_BYTES + (continuesCharacter ? MAX_CONTINUING_BYTES : 0)) {
            passOn();
        }
        line.write(b);
        if (b == '\n') {
            passOn();
        }
    }

    private void passOn() {
        String text = line.toString(UTF_8);
        line.reset();
        target.print(text);
        listener.accept(text.stripTrailing());
    }
}
