package dev.weir.differential;

/** Data windows, alone, grouped and stacked. */
final class Windows {
    private final Dice dice;
    private final boolean namespaced;

    Windows(Dice dice) {
        this.dice = dice;
        namespaced = dice.percent(15);
    }

    /** The windows that most rules use. */
    String common() {
        return dice.oneOf(
                this::length, this::length, this::time, this::time, this::keyed, () -> spelled("win", "keepall()"));
    }

    /** Mostly common windows, and now and then any other. */
    String usual() {
        return dice.percent(65) ? common() : dice.oneOf(this::single, this::batch, this::batch, this::grouped);
    }

    String any() {
        return dice.oneOf(this::single, this::single, this::grouped, this::stacked);
    }

    String single() {
        return dice.oneOf(this::sliding, this::batch, this::keyed, this::first, this::sorted, this::computed);
    }

    /** A window in which {@code prev} has a meaning. */
    String indexed() {
        return dice.maybe(30, groupwin())
                + dice.oneOf(this::length, this::time, this::sliding, this::batch, this::sorted);
    }

    String grouped() {
        return groupwin() + single();
    }

    String stacked() {
        String second = dice.oneOf(this::length, this::time, this::keyed, this::keyed, this::first, this::sorted);
        if (dice.percent(20)) {
            return dice.maybe(30, groupwin()) + batch() + keyed();
        }
        return dice.maybe(20, groupwin()) + dice.oneOf(this::length, this::time, this::keyed) + second;
    }

    String length() {
        return spelled("win", "length(" + dice.between(1, 4) + ")");
    }

    String time() {
        return spelled("win", "time(" + dice.period() + ")");
    }

    private String groupwin() {
        return spelled("std", "groupwin(" + dice.pick("k", "k", "g", "k, g") + ")");
    }

    private String sliding() {
        return dice.pick(
                length(),
                time(),
                spelled("win", "ext_timed(ts, " + dice.period() + ")"),
                spelled("win", "time_accum(" + dice.period() + ")"));
    }

    String batch() {
        String flags =
                dice.maybe(25, dice.pick(", 'FORCE_UPDATE'", ", 'START_EAGER'", ", 'FORCE_UPDATE, START_EAGER'"));
        String anchor = dice.maybe(25, dice.pick(", 0L", ", 500L"));
        return spelled(
                "win",
                dice.pick(
                        "length_batch(" + dice.between(1, 4) + ")",
                        "length_batch(" + dice.between(2, 3) + ")",
                        "time_batch(" + dice.period() + ")",
                        "time_batch(" + dice.period() + anchor + flags + ")",
                        "time_length_batch(" + dice.period() + ", " + dice.between(2, 3) + flags + ")",
                        "ext_timed_batch(ts, " + dice.period() + anchor + ")"));
    }

    private String keyed() {
        return spelled("std", dice.pick("unique(k)", "unique(k)", "unique(k, g)", "unique(n)", "lastevent()"));
    }

    private String first() {
        return dice.pick(
                spelled("std", dice.pick("firstevent()", "firstunique(k)", "firstunique(g, k)")),
                spelled("win", dice.pick("firstlength(3)", "firsttime(" + dice.period() + ")")));
    }

    private String sorted() {
        String order = dice.pick("n", "n desc", "x desc, id", "k, n desc", "g asc, id desc");
        return spelled(
                "ext",
                dice.pick(
                        "sort(" + dice.between(1, 3) + ", " + order + ")",
                        "rank(" + dice.pick("k, ", "k, g, ") + dice.between(2, 3) + ", " + order + ")",
                        dice.pick("time_order(due, " + dice.period() + ")", "timetolive(due)")));
    }

    private String computed() {
        return spelled(
                "win",
                dice.pick(
                        "expr(" + dice.pick("current_count <= 3", "sum(g) < 5", "oldest_event.g = newest_event.g")
                                + ")",
                        "expr(newest_timestamp - oldest_timestamp < 2000)",
                        "expr_batch(" + dice.pick("current_count >= 3", "sum(g) > 3", "g = 2")
                                + dice.maybe(40, dice.pick(", true", ", false")) + ")"));
    }

    private String spelled(String namespace, String window) {
        return namespaced ? "." + namespace + ":" + window : "#" + window;
    }
}
