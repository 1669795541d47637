package dev.weir;

import java.nio.file.Path;

/** The files of this repository that tests read. */
public final class Checkout {
    private static final Path ROOT = Path.of(System.getProperty("weir.root"));

    private Checkout() {}

    public static Path file(String path) {
        return ROOT.resolve(path);
    }

    /** A file or folder among these tests' resources. */
    public static Path resource(String path) {
        return file("tests/dev.weir.tests/resources").resolve(path);
    }

    public static Path sample(String name) {
        return file("samples").resolve(name);
    }
}
