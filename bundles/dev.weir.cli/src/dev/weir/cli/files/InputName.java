package dev.weir.cli.files;

import dev.weir.cli.CommandException;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The two halves of {@code --input TYPE=FILE}. */
record InputName(String type, String file) {
    private static final Pattern FORM = Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_.]*)=(.+)", Pattern.DOTALL);

    static boolean isOne(String argument) {
        return FORM.matcher(argument).matches();
    }

    static InputName parse(String argument) {
        Matcher parts = FORM.matcher(argument);
        if (!parts.matches()) {
            throw CommandException.usage("--input needs an event type and a file, as in --input "
                    + typeNameFor(argument) + "=" + argument + ".");
        }
        return new InputName(parts.group(1), parts.group(2));
    }

    /** "data/nyc_taxi.csv.gz" gives NycTaxi. */
    static String typeNameFor(String file) {
        String stem = file.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?s)\\..*", "");
        String name = Arrays.stream(stem.split("[^A-Za-z0-9]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "Event" + name : name;
    }
}
