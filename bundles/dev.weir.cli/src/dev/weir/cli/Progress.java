package dev.weir.cli;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** One line on standard error that is redrawn in place. Quick work, and anything but a terminal, shows nothing. */
public final class Progress implements AutoCloseable {
    private static final long FIRST_DELAY_NS = TimeUnit.SECONDS.toNanos(1);
    private static final long REDRAW_NS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final int MAX_WIDTH = 79;
    private static final String ERASE_LINE = "\r\u001B[K";

    private final Terminal terminal;
    private long dueNs = System.nanoTime() + FIRST_DELAY_NS;
    private boolean shown;

    public Progress(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Cheap to call often: the text is asked for only when it is time to redraw. */
    public void show(Supplier<String> status) {
        if (terminal.errIsTerminal() && System.nanoTime() - dueNs >= 0) {
            String text = status.get();
            draw(text.substring(0, Math.min(text.length(), MAX_WIDTH)));
            shown = true;
            dueNs = System.nanoTime() + REDRAW_NS;
        }
    }

    /** Makes way for other output. */
    public void clear() {
        if (shown) {
            draw("");
            shown = false;
        }
    }

    private void draw(String text) {
        terminal.err().print(ERASE_LINE + text);
        terminal.err().flush();
    }

    @Override
    public void close() {
        clear();
    }
}
