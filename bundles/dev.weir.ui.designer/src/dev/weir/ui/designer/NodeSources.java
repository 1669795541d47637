package dev.weir.ui.designer;

import dev.weir.epl.Range;
import dev.weir.epn.ProjectSources;
import dev.weir.epn.syntax.NetworkSyntax;
import dev.weir.ide.design.Diagram;
import dev.weir.ide.design.Insight;
import dev.weir.ide.design.Selection;
import dev.weir.ide.design.Starter;
import dev.weir.ide.design.edit.Hop;
import dev.weir.ui.designer.model.Design;
import dev.weir.ui.editor.Background;
import dev.weir.ui.editor.Editors;
import dev.weir.ui.editor.StatusLine;
import dev.weir.ui.editor.UiThread;
import dev.weir.ui.editor.WeirProjects;
import dev.weir.ui.editor.analysis.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.jspecify.annotations.Nullable;

/** Opens what is behind a node: its rules, its class or its declaration. */
public final class NodeSources {
    private NodeSources() {}

    /** The project of a file, with what its editors have not yet saved. Not for the UI thread. */
    public static ProjectSources sourcesOf(Path file) {
        return new SourceFile(file).service().sources();
    }

    public static void open(Design design, Selection selection, Diagram.@Nullable Statement statement) {
        Optional<Path> source = selection
                .onlyNode()
                .flatMap(node ->
                        design.insight().map(insight -> insight.sourceFiles().get(node)));
        if (source.isPresent()) {
            open(source.get(), statement);
        } else {
            showDeclaration(design, selection);
        }
    }

    /** Turns to the Source page, at a node or a connection. */
    public static void showDeclaration(Design design, Selection selection) {
        design.syntax()
                .flatMap(syntax -> rangeOf(selection, syntax))
                .ifPresent(range -> Editors.select(design.file(), range.offset(), range.length()));
    }

    /** Opens a node of a running application, if its project is in the workspace. */
    public static void openDeployed(String application, String node, @Nullable String statement) {
        Background.run("Finding " + node, monitor -> {
            Optional<Path> network = Stream.of(
                            ResourcesPlugin.getWorkspace().getRoot().getProjects())
                    .flatMap(project -> WeirProjects.projectOf(project).stream())
                    .filter(project -> project.name().equals(application))
                    .flatMap(project -> project.networkFiles().stream())
                    .findFirst();
            if (network.isEmpty()) {
                StatusLine.showError("No project in the workspace has the network of " + application + ".");
                return;
            }
            ProjectSources sources = sourcesOf(network.get());
            Insight insight = Insight.of(sources, network.get(), sources.text(network.get()));
            UiThread.later(() -> open(insight, network.get(), node, statement));
        });
    }

    /** Writes a node's missing file. A file that has appeared meanwhile is left as it is. */
    static void create(Starter starter) {
        Background.run("Creating " + starter.file().getFileName(), monitor -> {
            try {
                if (!Files.exists(starter.file())) {
                    Files.createDirectories(starter.file().getParent());
                    Files.writeString(starter.file(), starter.text(), StandardOpenOption.CREATE_NEW);
                }
            } catch (IOException e) {
                throw new CoreException(Status.error("Cannot write " + starter.file(), e));
            }
            WeirProjects.refreshedFileAt(starter.file());
        });
    }

    private static void open(Insight insight, Path network, String node, @Nullable String statement) {
        Path source = insight.sourceFiles().get(node);
        if (source == null) {
            rangeOf(Selection.of(node), insight.analysis().syntax())
                    .ifPresent(range -> Editors.select(network, range.offset(), range.length()));
            return;
        }
        open(
                source,
                insight.diagram().node(node).stream()
                        .flatMap(processor -> processor.statements().stream())
                        .filter(each -> each.name().equals(statement))
                        .findFirst()
                        .orElse(null));
    }

    private static void open(Path source, Diagram.@Nullable Statement statement) {
        if (statement == null) {
            Editors.open(source);
        } else {
            Editors.goTo(source, statement.line(), 1);
        }
    }

    private static Optional<Range> rangeOf(Selection selection, NetworkSyntax syntax) {
        return selection
                .onlyNode()
                .flatMap(syntax::node)
                .map(node -> node.name().range())
                .or(() -> Hop.in(syntax).stream()
                        .filter(hop -> selection.links().contains(hop.link())
                                || selection.nodes().stream().anyMatch(hop.link()::touches))
                        .map(hop -> Range.between(
                                hop.from().range().offset(),
                                hop.to().node().range().end()))
                        .findFirst());
    }
}
