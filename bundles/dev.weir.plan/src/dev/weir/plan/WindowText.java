package dev.weir.plan;

/**
 * A window as {@link Explain} shows it.
 *
 * @param bound how many rows it holds at most
 */
record WindowText(String name, String bound) {
    static WindowText of(Window window, ExprText text) {
        return switch (window) {
            case Window.KeepAll all -> new WindowText("keepall", "every row: no bound");
            case Window.Length w -> counted("length", text.of(w.size()), "");
            case Window.FirstLength w -> counted("firstlength", text.of(w.size()), "");
            case Window.LengthBatch w ->
                new WindowText(
                        "length_batch(" + text.of(w.size()) + ")", "two batches of " + text.of(w.size()) + " rows");
            case Window.Time w -> timed("time", "", text.of(w.period()));
            case Window.FirstTime w -> timed("firsttime", "", text.of(w.period()));
            case Window.ExternallyTimed w -> timed("ext_timed", text.of(w.timestampMs()) + ", ", text.of(w.period()));
            case Window.TimeOrder w -> timed("time_order", text.of(w.timestampMs()) + ", ", text.of(w.period()));
            case Window.TimeBatch w ->
                new WindowText("time_batch(" + text.of(w.period()) + ")", "two batches of " + text.of(w.period()));
            case Window.ExternallyTimedBatch w ->
                new WindowText(
                        "ext_timed_batch(" + text.of(w.timestampMs()) + ", " + text.of(w.period()) + ")",
                        "two batches of " + text.of(w.period()));
            case Window.TimeLengthBatch w ->
                new WindowText(
                        "time_length_batch(" + text.of(w.period()) + ", " + text.of(w.size()) + ")",
                        "two batches of " + text.of(w.size()) + " rows");
            case Window.TimeAccum w ->
                new WindowText("time_accum(" + text.of(w.period()) + ")", "every row until a pause: no bound");
            case Window.Unique w ->
                new WindowText("unique(" + text.list(w.keys()) + ")", "one row for each " + text.list(w.keys()));
            case Window.FirstUnique w ->
                new WindowText("firstunique(" + text.list(w.keys()) + ")", "one row for each " + text.list(w.keys()));
            case Window.Sort w -> counted("sort", text.of(w.size()), ", " + text.order(w.order()));
            case Window.Rank w ->
                counted("rank", text.of(w.size()), ", " + text.order(w.order()) + ", by " + text.list(w.keys()));
            case Window.Top w ->
                new WindowText(
                        of(w.of(), text).name + " top " + text.of(w.size()) + " by " + text.order(w.order()),
                        of(w.of(), text).bound);
            case Window.Custom w ->
                new WindowText(
                        text.of(w.extension(), w.value()),
                        "as many rows as " + w.extension().className() + " keeps");
            case Window.While w -> conditional("expr", w.condition());
            case Window.BatchUntil w -> conditional("expr_batch", w.condition());
        };
    }

    private static WindowText counted(String name, String size, String more) {
        return new WindowText(
                name + "(" + size + more + ")", "at most " + size + ("1".equals(size) ? " row" : " rows"));
    }

    private static WindowText timed(String name, String before, String period) {
        return new WindowText(name + "(" + before + period + ")", "the rows of " + period);
    }

    private static WindowText conditional(String name, Window.Condition condition) {
        return new WindowText(
                name + "(" + new ExprText(condition.aggregates(), false).of(condition.test()) + ")",
                "as many rows as its condition allows");
    }
}
