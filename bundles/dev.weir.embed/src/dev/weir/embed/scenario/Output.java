package dev.weir.embed.scenario;

/**
 * Somewhere that rows come out.
 *
 * @param stream {@code insert} or {@code remove}; or {@code rows}, of the statement {@code query}
 */
public record Output(String statement, String stream) {
    /** The result of a step's on-demand query. */
    public static final Output QUERY = new Output("query", "rows");

    @Override
    public String toString() {
        return statement + " " + stream;
    }
}
