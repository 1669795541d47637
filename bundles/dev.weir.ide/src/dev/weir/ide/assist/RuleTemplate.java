package dev.weir.ide.assist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** A common rule to fill in, from {@code rule-templates.txt}. */
record RuleTemplate(String name, String description, String snippet) {
    static final List<RuleTemplate> ALL = read();

    private static List<RuleTemplate> read() {
        try (InputStream in = RuleTemplate.class.getResourceAsStream("rule-templates.txt")) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8)
                            .replace("\r", "")
                            .split("\n\n"))
                    .filter(paragraph -> !paragraph.startsWith("#"))
                    .map(paragraph -> paragraph.strip().split("\n", 3))
                    .map(lines -> new RuleTemplate(lines[0], lines[1], lines[2]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
