package dev.weir.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists files by the end of their names, sorted. Hidden files are passed over, and links are followed once. */
public final class FileTree {
    private static final Set<String> BUILD_OUTPUT = Set.of("target", "bin", "node_modules");

    private FileTree() {}

    /** The files that people wrote under a folder, which leaves out the copies in build output. */
    public static List<Path> authored(Path folder, String suffix) {
        return authored(folder, suffix, child -> false);
    }

    static List<Path> authored(Path folder, String suffix, Predicate<Path> skipFolder) {
        return walk(folder, suffix, skipFolder.or(child -> BUILD_OUTPUT.contains(nameOf(child))));
    }

    static List<Path> all(Path folder, String suffix) {
        return walk(folder, suffix, child -> false);
    }

    static List<Path> children(Path folder, String suffix) {
        return entries(folder).stream()
                .filter(entry -> hasSuffix(entry, suffix) && Files.isRegularFile(entry))
                .toList();
    }

    /** Whether a file's name ends so, in any letter case. */
    public static boolean hasSuffix(Path file, String lowerCaseSuffix) {
        return nameOf(file).toLowerCase(Locale.ROOT).endsWith(lowerCaseSuffix);
    }

    /** A file's path below a folder, with forward slashes, as jars and class loaders spell it. */
    static String entryName(Path folder, Path file) {
        return folder.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
    }

    private static List<Path> walk(Path folder, String suffix, Predicate<Path> skipFolder) {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            collect(folder, suffix, skipFolder, new HashSet<>(), found);
        }
        return List.copyOf(found);
    }

    private static void collect(Path folder, String suffix, Predicate<Path> skip, Set<Path> seen, List<Path> found) {
        if (!seen.add(withoutLinks(folder))) {
            return;
        }
        found.addAll(children(folder, suffix));
        for (Path entry : entries(folder)) {
            if (Files.isDirectory(entry) && !skip.test(entry)) {
                collect(entry, suffix, skip, seen, found);
            }
        }
    }

    private static Path withoutLinks(Path folder) {
        try {
            return folder.toRealPath();
        } catch (NoSuchFileException justDeleted) {
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !nameOf(entry).startsWith("."))
                    .sorted()
                    .toList();
        } catch (AccessDeniedException | NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
