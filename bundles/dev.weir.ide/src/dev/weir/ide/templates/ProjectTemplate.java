package dev.weir.ide.templates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.weir.epl.syntax.Keywords;
import dev.weir.epn.syntax.Quoting;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/**
 * A small project to start from, which deploys and passes its test. Each is one resource beside this class: a line of
 * description, then its files, each after a line {@code === path}.
 */
public final class ProjectTemplate {
    private static final List<String> NAMES = List.of("threshold", "absence", "java");

    private final String name;
    private final List<String> sections;

    private ProjectTemplate(String name) {
        this.name = name;
        try (InputStream in = ProjectTemplate.class.getResourceAsStream(name + ".txt")) {
            this.sections = List.of(
                    new String(in.readAllBytes(), UTF_8).replace("\r", "").split("(?m)^=== "));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The default comes first. */
    public static List<ProjectTemplate> all() {
        return NAMES.stream().map(ProjectTemplate::new).toList();
    }

    /** Why a project cannot have this name, if it cannot. It becomes the application's name. */
    public static Optional<String> refusal(String projectName) {
        return projectName.matches("[A-Za-z0-9][\\w.-]{0,63}")
                ? Optional.empty()
                : Optional.of(
                        "A project's name starts with a letter or digit, and has up to 64 of those, '_', '-' and '.'.");
    }

    public String name() {
        return name;
    }

    public String description() {
        return sections.getFirst().strip();
    }

    /**
     * Writes the project into a folder, and names it after the folder. No file is overwritten.
     *
     * @return the files
     * @throws IOException also if the name is refused or one of the files exists, before anything is written
     */
    public List<Path> create(Path folder) throws IOException {
        String project = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        Optional<String> refusal = refusal(project);
        if (refusal.isPresent()) {
            throw new IOException(refusal.get());
        }
        Map<Path, String> files = new LinkedHashMap<>();
        for (String section : sections.subList(1, sections.size())) {
            String[] pathAndText = fill(section, project).split("\n", 2);
            Path file = folder.resolve(pathAndText[0]);
            if (Files.exists(file)) {
                throw new IOException(file + " already exists.");
            }
            files.put(file, pathAndText[1]);
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Files.createDirectories(file.getKey().toAbsolutePath().getParent());
            Files.writeString(file.getKey(), file.getValue(), StandardOpenOption.CREATE_NEW);
        }
        return List.copyOf(files.keySet());
    }

    private static String fill(String text, String project) {
        String network = Arrays.stream(project.split("[-_.]+"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(joining());
        String word = network.toLowerCase(Locale.ROOT);
        boolean usable = SourceVersion.isName(word) && !word.equals("java") && !Keywords.RESERVED.contains(word);
        return text.replace("{{name}}", project)
                .replace("{{Network}}", Quoting.name(network))
                .replace("{{package}}", usable ? word : "app" + word);
    }
}
