package dev.weir.ui.editor.wizard;

import dev.weir.ide.templates.ProjectTemplate;
import dev.weir.project.Project;
import dev.weir.ui.editor.Shipped;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a new project starts from: a template, or a copy of a sample. */
public record Starter(String name, boolean sample, String description, Writer writer) {
    private static final Pattern FIRST_SENTENCE = Pattern.compile("(?ms)^([^#\\s].*?)[.:](\\s|$)");

    /** Fills a folder that is empty or does not exist. */
    public interface Writer {
        void write(Path folder) throws IOException;
    }

    static List<Starter> all() throws IOException {
        List<Starter> starters = new ArrayList<>();
        for (ProjectTemplate template : ProjectTemplate.all()) {
            starters.add(new Starter(template.name(), false, template.description(), template::create));
        }
        starters.addAll(samples());
        return starters;
    }

    public static List<Starter> samples() throws IOException {
        List<Starter> starters = new ArrayList<>();
        try (Stream<Path> folders = Files.list(Shipped.samples())) {
            for (Path sample : folders.filter(Files::isDirectory)
                    .filter(Project::isRoot)
                    .sorted()
                    .toList()) {
                starters.add(new Starter(
                        String.valueOf(sample.getFileName()), true, describe(sample), folder -> copy(sample, folder)));
            }
        }
        return starters;
    }

    String label() {
        return sample ? name + " (sample)" : name;
    }

    private static String describe(Path sample) throws IOException {
        Path readme = sample.resolve("README.md");
        Matcher sentence = FIRST_SENTENCE.matcher(Files.exists(readme) ? Files.readString(readme) : "");
        return sentence.find()
                ? sentence.group(1).replaceAll("\\s+", " ").replace("`", "") + "."
                : "A copy of the sample.";
    }

    /** Without hidden files, which an earlier import of the sample may have left. */
    private static void copy(Path source, Path target) throws IOException {
        Files.createDirectories(target);
        try (DirectoryStream<Path> children = Files.newDirectoryStream(source, "[!.]*")) {
            for (Path child : children) {
                if (Files.isDirectory(child)) {
                    copy(child, target.resolve(child.getFileName()));
                } else {
                    Files.copy(child, target.resolve(child.getFileName()));
                }
            }
        }
    }
}
