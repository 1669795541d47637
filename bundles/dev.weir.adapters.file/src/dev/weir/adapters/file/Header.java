package dev.weir.adapters.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** The first line of an output file, which names the columns. */
record Header(String text) {
    static final Header NONE = new Header("");

    String asLine() {
        return text.isEmpty() ? "" : text + "\n";
    }

    /** Whether lines with these columns can follow what the file holds. */
    boolean fits(RandomAccessFile file) throws IOException {
        byte[] start = new byte[(int) Math.min(file.length(), text.getBytes(UTF_8).length + 1)];
        file.seek(0);
        file.readFully(start);
        return text.isEmpty() || text.equals(new String(start, UTF_8).stripTrailing());
    }

    /** What has to come before new lines: the header, or a line end if a crash left the last line unfinished. */
    String opening(Path path, RandomAccessFile file) throws IOException {
        if (file.length() == 0) {
            return asLine();
        }
        if (!fits(file)) {
            throw new IOException(path + " has other columns than " + text
                    + ". Move it away, choose another path, or set append = false to overwrite it.");
        }
        file.seek(file.length() - 1);
        return file.read() == '\n' ? "" : "\n";
    }
}
