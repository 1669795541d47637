package dev.weir.benchmarks;

import java.util.List;

/** The command line of a benchmark that takes only a few fixed words. */
final class Arguments {
    private Arguments() {}

    /** Exits with 2 if one is not among the known. */
    static List<String> among(String[] args, String... known) {
        for (String arg : args) {
            if (!List.of(known).contains(arg)) {
                System.err.println("Unknown argument '" + arg + "'. Give any of: " + String.join(", ", known) + ".");
                System.exit(2);
            }
        }
        return List.of(args);
    }

    /** The parts that are named, or all if none is. */
    static List<String> parts(String[] args, String... all) {
        return args.length == 0 ? List.of(all) : among(args, all);
    }
}
