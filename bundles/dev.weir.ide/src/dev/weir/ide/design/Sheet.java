package dev.weir.ide.design;

import dev.weir.ide.design.edit.Draft;
import java.util.List;
import java.util.function.BiFunction;

/**
 * What the properties panel shows of a node or a connection.
 *
 * @see Sheets
 */
public record Sheet(String title, String help, List<Diagram.Problem> problems, List<Field> fields) {
    /** How a field is filled in. */
    public enum Entry {
        TEXT,
        /** Hidden, unless it names a variable. */
        SECRET,
        /** One of the choices. */
        CHOICE,
        /** One of the choices, or any text. */
        SUGGESTED
    }

    /**
     * @param note the kind of value, and whether one is required
     * @param value empty if none is written
     * @param fallback what applies while the value is empty
     * @param edit writes a new value, or refuses it
     */
    public record Field(
            String label,
            String note,
            String help,
            Entry entry,
            List<String> choices,
            String value,
            String fallback,
            BiFunction<Draft, String, Draft> edit) {

        static Field suggested(
                String label, String help, List<String> choices, String value, BiFunction<Draft, String, Draft> edit) {
            return new Field(
                    label, "", help, choices.isEmpty() ? Entry.TEXT : Entry.SUGGESTED, choices, value, "", edit);
        }
    }
}
