package dev.weir.ide.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.weir.epn.ProjectSources;
import dev.weir.project.ApiLocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Has the JDK's compiler resolve a project's Java, without generating or running any of it. */
final class JavaSources {
    private JavaSources() {}

    static List<Occurrence> occurrences(ProjectSources sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<Source> units = sources.project().javaSources().stream()
                .map(file -> new Source(file, sources.text(file)))
                .toList();
        if (compiler == null || units.isEmpty()) {
            return List.of();
        }
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(Stream.of(ApiLocation.path()), sources.project().libraries().stream())
                            .toList());
            // Errors are for the project's own compilation to report; whatever resolves is still worth finding.
            JavacTask task = (JavacTask) compiler.getTask(
                    Writer.nullWriter(),
                    files,
                    error -> {},
                    List.of("-proc:none", "--should-stop=ifError=FLOW"),
                    null,
                    units);
            Iterable<? extends CompilationUnitTree> parsed = task.parse();
            task.analyze();
            List<Occurrence> found = new ArrayList<>();
            for (CompilationUnitTree unit : parsed) {
                Path file = Path.of(unit.getSourceFile().toUri());
                found.addAll(JavaOccurrences.in(task, unit, file, sources.text(file)));
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
