package dev.weir.network;

import dev.weir.plan.Body;
import dev.weir.plan.Statement;
import java.util.function.Function;

/**
 * A release of a durable application, and the number by which the journal knows it.
 *
 * @param queries compiles an on-demand query, or throws
 */
public record Version(int number, Release release, Function<String, Query> queries) {
    /** An on-demand query, and the processor whose windows and tables it names. */
    public record Query(String text, String processor, Statement statement) {
        public boolean onlyReads() {
            return statement.body() instanceof Body.Select select && select.into() == null;
        }
    }
}
