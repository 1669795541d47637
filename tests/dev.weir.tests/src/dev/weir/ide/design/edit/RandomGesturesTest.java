package dev.weir.ide.design.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.Stencils;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Applies random gestures to commented files, beside a model that only keeps sets of names. */
class RandomGesturesTest {
    private static final int GESTURES = 20;
    private static final Pattern MARK = Pattern.compile("#(\\w+)\\.\\d+#");

    @Property(tries = 60, seed = "5", shrinking = ShrinkingMode.OFF)
    void theTextParsesKeepsItsCommentsAndCanBeUndone(@ForAll long seed) {
        var random = new Random(seed);
        String original = CommentedNetwork.write(random);
        Draft draft = Draft.of(original);
        var model = new Model(draft, random);
        var text = new StringBuilder(original);
        Deque<Replacement> undo = new ArrayDeque<>();

        for (int i = 0; i < GESTURES; i++) {
            String before = text.toString();
            draft = model.gesture(Draft.of(draft.syntax()));
            for (Replacement step : draft.steps()) {
                undo.push(new Replacement(
                        step.start(), step.start() + step.text().length(), text.substring(step.start(), step.end())));
                text.replace(step.start(), step.end(), step.text());
            }
            assertThat(text.toString()).isEqualTo(draft.text());
            model.check(draft.syntax(), before);
        }

        undo.forEach(step -> text.replace(step.start(), step.end(), step.text()));
        assertThat(text.toString()).isEqualTo(original);
    }

    private static final class Model {
        private final Random random;
        private final Set<String> nodes = new LinkedHashSet<>();
        private final Set<LinkId> links = new LinkedHashSet<>();

        /** The present name of the node that each comment is on. */
        private final Map<String, String> owners = new HashMap<>();

        private final boolean windows;

        Model(Draft start, Random random) {
            this.random = random;
            windows = start.text().contains("\r\n");
            nodes.addAll(nodesOf(start.syntax()));
            links.addAll(linksOf(start.syntax()));
            MARK.matcher(start.text()).results().forEach(mark -> owners.put(mark.group(), mark.group(1)));
        }

        void check(NetworkSyntax syntax, String before) {
            String text = syntax.text();
            String story = "before:\n" + before + "\nafter:\n" + text;
            assertThat(syntax.errors()).as(story).isEmpty();
            assertThat(nodesOf(syntax)).as(story).containsExactlyInAnyOrderElementsOf(nodes);
            assertThat(linksOf(syntax)).as(story).isEqualTo(links);
            assertThat(owners.keySet()).as(story).allMatch(text::contains);
            assertThat(text.replace("\r\n", "")).as(story).doesNotContain(windows ? "\n" : "\r");
        }

        /** Only gestures that are allowed are made, so a refusal fails the test. */
        Draft gesture(Draft draft) {
            if (nodes.size() < 2) {
                return add(draft);
            }
            String node = any(nodes);
            var fresh = new LinkId(node, any(nodes));
            if (links.isEmpty()) {
                links.add(fresh);
                return WireEdits.connect(draft, fresh);
            }
            LinkId link = any(links);
            return switch (random.nextInt(11)) {
                case 0 -> add(draft);
                case 1 -> delete(draft, new HashSet<>(List.of(node, any(nodes))));
                case 2 -> rename(draft, node);
                case 3 -> links.add(fresh) ? WireEdits.connect(draft, fresh) : draft;
                case 4 -> links.remove(link) ? WireEdits.disconnect(draft, link::equals) : draft;
                case 5 ->
                    reconnect(
                            draft,
                            link,
                            random.nextBoolean() ? new LinkId(link.from(), node) : new LinkId(node, link.to()));
                case 6 -> insert(draft, link);
                case 7 -> paste(draft, new HashSet<>(List.of(link.from(), link.to(), node)));
                case 8 -> WireEdits.select(draft, link, List.of("one", "@Two").subList(0, random.nextInt(3)));
                default -> configure(draft, draft.node(node));
            };
        }

        private Draft add(Draft draft) {
            nodes.add(Stencils.QUEUE.nameIn(draft));
            return Stencils.QUEUE.addTo(draft);
        }

        private Draft delete(Draft draft, Set<String> doomed) {
            nodes.removeAll(doomed);
            links.removeIf(link -> doomed.stream().anyMatch(link::touches));
            owners.values().removeIf(doomed::contains);
            Draft after = NodeEdits.delete(draft, doomed);
            // A comment whose connection went earlier may by now stand directly above a node, and be taken as its own.
            owners.entrySet()
                    .removeIf(mark -> mark.getValue().equals(CommentedNetwork.ON_A_WIRE)
                            && !after.text().contains(mark.getKey()));
            return after;
        }

        private Draft rename(Draft draft, String old) {
            String name = Names.freeName(draft.syntax(), any(List.of("x", "channel", "a b", "größe", "//", "9")));
            nodes.remove(old);
            nodes.add(name);
            List<LinkId> renamed = links.stream()
                    .map(link -> new LinkId(
                            link.from().equals(old) ? name : link.from(),
                            link.to().equals(old) ? name : link.to()))
                    .toList();
            links.clear();
            links.addAll(renamed);
            owners.replaceAll((mark, owner) -> owner.equals(old) ? name : owner);
            return NodeEdits.rename(draft, old, name);
        }

        private Draft reconnect(Draft draft, LinkId old, LinkId moved) {
            return links.add(moved) && links.remove(old) ? WireEdits.reconnect(draft, old, moved) : draft;
        }

        private Draft insert(Draft draft, LinkId link) {
            String name = Stencils.QUEUE.nameIn(draft);
            links.remove(link);
            links.addAll(List.of(new LinkId(link.from(), name), new LinkId(name, link.to())));
            return WireEdits.insert(add(draft), link, name);
        }

        private Draft paste(Draft draft, Set<String> copied) {
            Clips.Pasted pasted = Clips.paste(draft, Clips.copy(draft, copied));
            Map<String, String> names = pasted.names();
            assertThat(names.keySet()).isEqualTo(copied);
            assertThat(names.values()).doesNotContainAnyElementsOf(nodes);
            nodes.addAll(names.values());
            links.addAll(links.stream()
                    .filter(link -> copied.contains(link.from()) && copied.contains(link.to()))
                    .map(link -> new LinkId(names.get(link.from()), names.get(link.to())))
                    .toList());
            return pasted.draft();
        }

        private Draft configure(Draft draft, NetworkSyntax.Node node) {
            String name = node.name().text();
            if (!node.emits().isEmpty() && random.nextInt(3) == 0) {
                return NodeEdits.emit(draft, name, List.of("C", "d.E").subList(0, random.nextInt(3)));
            }
            SettingEdits list = node.parameters() == null ? SettingEdits.SETTINGS : any(List.of(SettingEdits.values()));
            String key = any(List.of("port", "host", "path", "capacity", "limit", "symbols"));
            String value = any(List.of("1", "250 ms", "word", "a \"b\" // c\n)", "${PORT:1}"));
            boolean set = random.nextBoolean();
            Draft edited = set ? list.set(draft, name, key, Names.value(value)) : list.unset(draft, name, key);
            NetworkSyntax.Settings after = list.list(edited.node(name));
            assertThat(
                            after == null
                                    ? null
                                    : after.get(key)
                                            .map(entry -> entry.value().text())
                                            .orElse(null))
                    .isEqualTo(set ? value : null);
            return edited;
        }

        private <T> T any(Collection<T> choices) {
            return new ArrayList<>(choices).get(random.nextInt(choices.size()));
        }

        private static List<String> nodesOf(NetworkSyntax syntax) {
            return syntax.nodes().stream().map(node -> node.name().text()).toList();
        }

        private static Set<LinkId> linksOf(NetworkSyntax syntax) {
            return Hop.in(syntax).stream().map(Hop::link).collect(Collectors.toCollection(LinkedHashSet::new));
        }
    }
}
