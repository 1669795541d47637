package dev.weir.ui.server.tree;

import dev.weir.api.admin.ApplicationStatus;
import dev.weir.api.admin.NodeStatus;
import dev.weir.api.admin.StatementCounters;
import dev.weir.ui.editor.WeirUi;
import dev.weir.ui.editor.widgets.Labels;
import dev.weir.ui.server.connection.Application;
import dev.weir.ui.server.connection.Server;
import dev.weir.ui.server.connection.ServerList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;

/** A row of the Servers view, as it was at the last poll. Rows with the same {@link #path()} are the same row. */
sealed interface Item {
    Server server();

    List<String> path();

    String detail();

    Image image();

    List<? extends Item> children();

    default StyledString label() {
        return Labels.withDetail(path().getLast(), detail());
    }

    private static List<String> below(Item parent, String name) {
        return Stream.concat(parent.path().stream(), Stream.of(name)).toList();
    }

    private static String counters(long in, long out, long errors) {
        return "%,d in, %,d out".formatted(in, out) + unlessZero(errors, "failed");
    }

    private static String unlessZero(long count, String word) {
        return count == 0 ? "" : ", %,d %s".formatted(count, word);
    }

    record OfServer(Server server, Server.State state) implements Item {
        @Override
        public List<String> path() {
            return List.of(server.name());
        }

        @Override
        public String detail() {
            boolean marked = ServerList.get().target() == server
                    && ServerList.get().all().size() > 1;
            return (marked ? "[target] " : "") + state.summary();
        }

        @Override
        public Image image() {
            return WeirUi.image(Item.class, state.client().isPresent() ? "server-running" : "server");
        }

        @Override
        public List<OfApplication> children() {
            return state.applications().stream()
                    .map(status -> new OfApplication(server, status))
                    .toList();
        }
    }

    record OfApplication(Server server, ApplicationStatus status) implements Item {
        Application application() {
            return new Application(server, status.name());
        }

        @Override
        public List<String> path() {
            return List.of(server.name(), status.name());
        }

        @Override
        public String detail() {
            return status.state().name().toLowerCase(Locale.ROOT) + ", version " + status.version()
                    + (status.reason() == null ? "" : ": " + status.reason());
        }

        @Override
        public Image image() {
            return switch (status.state()) {
                case RUNNING -> WeirUi.image(Item.class, "start");
                case SUSPENDED -> WeirUi.image(Item.class, "pause");
                case FAILED -> WeirUi.image(WeirUi.class, "failed");
            };
        }

        @Override
        public List<OfNode> children() {
            return status.nodes().stream().map(node -> new OfNode(this, node)).toList();
        }
    }

    record OfNode(OfApplication parent, NodeStatus status) implements Item {
        @Override
        public Server server() {
            return parent.server();
        }

        @Override
        public List<String> path() {
            return below(parent, status.name());
        }

        @Override
        public String detail() {
            return counters(status.in(), status.out(), status.errors())
                    + unlessZero(status.dropped(), "dropped")
                    + unlessZero(status.queued(), "queued");
        }

        @Override
        public Image image() {
            return WeirUi.image(WeirUi.class, status.errors() > 0 ? "failed" : "node");
        }

        @Override
        public List<OfStatement> children() {
            return status.statements().stream()
                    .map(counters -> new OfStatement(this, counters))
                    .toList();
        }
    }

    record OfStatement(OfNode parent, StatementCounters status) implements Item {
        String qualifiedName() {
            return parent.status().name() + "." + status.name();
        }

        @Override
        public Server server() {
            return parent.server();
        }

        @Override
        public List<String> path() {
            return below(parent, status.name());
        }

        @Override
        public String detail() {
            if (status.enabled()) {
                return counters(status.in(), status.out(), status.errors())
                        + unlessZero(status.stateRows(), status.growing() ? "held and growing" : "held");
            }
            return status.reason() == null ? "off" : "off: " + status.reason();
        }

        @Override
        public Image image() {
            return status.enabled() ? WeirUi.image(WeirUi.class, "statement") : WeirUi.image(Item.class, "pause");
        }

        @Override
        public List<Item> children() {
            return List.of();
        }
    }
}
