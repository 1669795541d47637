package dev.weir.naive;

import java.util.List;

/** The events of one type that pass a filter, in a window. */
record Feed(String type, Condition filter, Window window) {

    String epl() {
        return type + (filter.equals(Condition.ALWAYS) ? "" : "(" + filter.epl("") + ")") + window.epl();
    }

    List<Event> arrived(History history) {
        return history.of(type).stream().filter(filter::holds).toList();
    }

    List<Event> held(History history) {
        return window.contents().apply(arrived(history), history.nowMs());
    }
}
