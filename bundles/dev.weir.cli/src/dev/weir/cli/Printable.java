package dev.weir.cli;

import static java.util.stream.Collectors.joining;

/** Text that came from an event must not reach a terminal with its control characters, which the terminal would obey. */
public final class Printable {
    private Printable() {}

    /** On one line, with each control character written as an escape. */
    public static String line(String text) {
        StringBuilder shown = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (Character.isISOControl(c)) {
                shown.append(c == '\n' ? "\\n" : "\\x%02x".formatted((int) c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** The same, but line breaks stay, and tabs become spaces. */
    public static String lines(Object text) {
        return text.toString()
                .lines()
                .map(line -> line(line.replace("\t", "    ")))
                .collect(joining(System.lineSeparator()));
    }
}
