package dev.weir.formats.value;

import dev.weir.formats.text.RawRecord;
import java.io.IOException;
import java.util.function.Predicate;

/** A look at an input's other records, which consumes none of them. Records that cannot be read are left out. */
@FunctionalInterface
public interface Survey {
    /** For messages that arrive one at a time. */
    Survey NONE = visitor -> {};

    /** Shows the visitor each record that can be had, until it returns false. */
    void visit(Predicate<RawRecord> visitor) throws IOException;
}
