package dev.weir.ide.design.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Diagrams;
import dev.weir.ide.design.LinkId;
import dev.weir.ide.design.Placement;
import dev.weir.ide.design.Role;
import dev.weir.ide.design.Stems;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SceneTest {
    @Property(tries = 100, seed = "1")
    void routesRunSquarelyFromPortToPortAndCrossNoNode(@ForAll long seed) {
        var random = new Random(seed);
        var corners = new HashMap<String, Point>();
        var text = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            corners.put("n" + i, new Point(i / 3 * 280, i % 3 * 140 + random.nextInt(3) * Point.GRID));
            text.append("n" + i + " -> n" + random.nextInt(12) + "\n");
        }

        Scene scene = scene(text.toString(), corners);

        for (Arrow arrow : scene.arrows()) {
            assertThat(arrow.route().start())
                    .isEqualTo(scene.figure(arrow.id().from()).orElseThrow().output());
            assertThat(arrow.route().end())
                    .isEqualTo(scene.figure(arrow.id().to()).orElseThrow().input());
            assertThat(arrow.route().segments())
                    .allMatch(segment -> segment.width() == 0 || segment.height() == 0)
                    .noneMatch(segment -> scene.figures().stream()
                            .anyMatch(figure -> figure.box().overlaps(segment)));
        }
    }

    @Test
    void unrelatedConnectionsShareNoStretch() {
        Scene scene = scene(
                "a -> d\nb -> c",
                Map.of(
                        "a",
                        new Point(0, 0),
                        "b",
                        new Point(0, 100),
                        "c",
                        new Point(280, 40),
                        "d",
                        new Point(280, 140)));

        assertThat(scene.arrows())
                .extracting(arrow -> arrow.route().points().get(1).x())
                .doesNotHaveDuplicates();
    }

    @Test
    void labelsOfAFanStandApartAndPickTheirOwnConnection() {
        Scene scene =
                scene("a -> b\na -> c", Map.of("a", new Point(0, 0), "b", new Point(280, 0), "c", new Point(280, 100)));

        for (Arrow arrow : scene.arrows()) {
            assertThat(arrow.label().box().width()).isGreaterThan(80);
            assertThat(scene.arrowAt(arrow.label().box().centre())).contains(arrow);
        }
    }

    @Test
    void aDragReroutesOnlyTheConnectionsThatItStretches() {
        Scene scene =
                scene("a -> b -> c", Map.of("a", new Point(0, 0), "b", new Point(280, 0), "c", new Point(560, 0)));

        Scene moved = scene.moved(Set.of("c"), new Point(0, 100));

        assertThat(moved.arrow(new LinkId("a", "b")))
                .containsSame(scene.arrow(new LinkId("a", "b")).orElseThrow());
        assertThat(moved.arrow(new LinkId("b", "c")).orElseThrow().route().end())
                .isEqualTo(new Point(560, 130));
    }

    @Test
    void neighboursMakeRoomForAnExpandedProcessorAndComeBack() {
        var nodes = new HashMap<>(outline("p -> right\nbelow -> right").nodes());
        nodes.put("p", new Diagram.Node("p", Role.PROCESSOR, "", List.of(), List.of(rule("one"), rule("two"))));
        var diagram = new Diagram(nodes, Map.of());
        var plain = new Placement(
                Map.of("p", new Point(0, 0), "right", new Point(280, 0), "below", new Point(0, 100)), Set.of());

        Placement expanded = toggle(diagram, plain);

        Box box = Scene.of(diagram, expanded).figure("p").orElseThrow().box();
        assertThat(expanded.corner("right")).isEqualTo(new Point(box.right() + 120, 0));
        assertThat(expanded.corner("below")).isEqualTo(new Point(0, box.bottom() + 40));
        assertThat(toggle(diagram, expanded)).isEqualTo(plain);
    }

    @Test
    void hundredsOfRulesThatDifferInAConstantAreShownTogether() {
        List<String> names = IntStream.range(0, 200)
                .boxed()
                .flatMap(i -> Stream.of("big_move_S" + i, "uptrend_S" + i))
                .toList();

        assertThat(Interior.of(names.stream().map(SceneTest::rule).toList()).cells())
                .extracting(Interior.Cell::label)
                .containsExactly("Tick", "200 × big_move", "200 × uptrend");
        assertThat(Stems.summarize(names)).containsExactly("big_move*", "uptrend*");
    }

    @Test
    void statementsThatFeedEachOtherInALoopGetAPlace() {
        Interior loop = Interior.of(List.of(
                new Diagram.Statement("ping", List.of("A"), List.of("B"), 1),
                new Diagram.Statement("pong", List.of("B"), List.of("A"), 2)));

        assertThat(loop.cells()).extracting(cell -> cell.box().x()).doesNotHaveDuplicates();
        assertThat(loop.routes()).hasSize(2);
    }

    @Test
    void aNodeRenamedInTheTextKeepsItsPlace() {
        var placement = new Placement(Map.of("a", new Point(0, 0), "b", new Point(300, 80)), Set.of());

        assertThat(placement
                        .followingRenames(outline("channel a channel b"), outline("channel a channel z"))
                        .corner("z"))
                .isEqualTo(new Point(300, 80));
    }

    private static Placement toggle(Diagram diagram, Placement placement) {
        Scene scene = Scene.of(diagram, placement);
        return Arrangement.toggle(scene, placement, scene.figure("p").orElseThrow());
    }

    private static Diagram.Statement rule(String name) {
        return new Diagram.Statement(name, List.of("Tick"), List.of(), 1);
    }

    private static Diagram outline(String text) {
        return Diagrams.outline(NetworkSyntax.parse(text), Diagram.EMPTY);
    }

    private static Scene scene(String text, Map<String, Point> corners) {
        return Scene.of(outline(text), new Placement(corners, Set.of()));
    }
}
