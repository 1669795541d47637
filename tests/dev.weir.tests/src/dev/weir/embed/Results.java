package dev.weir.embed;

import java.util.ArrayList;
import java.util.List;

final class Results {
    private Results() {}

    /** A list that grows with each row that the statement puts out from now on. */
    static <T> List<T> collect(Session session, String statement, Class<T> type) {
        List<T> results = new ArrayList<>();
        session.subscribe(statement, type, results::add);
        return results;
    }
}
