package dev.weir.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of the JDK's compiler, into memory. Annotation processors are off, so compiling runs no project code. */
record JavaCompilation(Map<String, byte[]> classFiles, List<JavaError> errors) {
    /** Parameter names are how a POJO's constructor meets its settings; debug information lets breakpoints work. */
    static final List<String> OPTIONS = List.of("--release", "21", "-g", "-parameters", "-proc:none", "-nowarn");

    static JavaCompilation run(Path sourceFolder, Map<Path, byte[]> sources, List<Path> classPath) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            String message = "This Java runtime has no compiler. Run Weir on a JDK of version 21 or later.";
            return new JavaCompilation(Map.of(), List.of(JavaError.about(sourceFolder, message)));
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<Source> units = new ArrayList<>();
        sources.forEach((file, bytes) -> units.add(new Source(file, bytes)));
        try (StandardJavaFileManager files = compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8);
                MemoryOutput output = new MemoryOutput(files)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            compiler.getTask(Writer.nullWriter(), output, diagnostics, OPTIONS, null, units)
                    .call();
            List<JavaError> errors = diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .map(diagnostic -> error(sourceFolder, diagnostic))
                    .toList();
            return new JavaCompilation(errors.isEmpty() ? output.classFiles : Map.of(), errors);
        }
    }

    private static JavaError error(Path sourceFolder, Diagnostic<? extends JavaFileObject> diagnostic) {
        String message = diagnostic
                .getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .collect(Collectors.joining("; "));
        if (!(diagnostic.getSource() instanceof Source source) || diagnostic.getStartPosition() < 0) {
            return JavaError.about(sourceFolder, message);
        }
        int start = (int) Math.min(diagnostic.getStartPosition(), source.text.length());
        int length = (int) Math.max(0, diagnostic.getEndPosition() - start);
        // The compiler's own column counts a tab as up to eight.
        String before = source.text.substring(0, start);
        int line = (int) before.chars().filter(c -> c == '\n').count() + 1;
        return new JavaError(source.file, line, start - before.lastIndexOf('\n'), start, length, message);
    }

    private static final class Source extends SimpleJavaFileObject {
        private final Path file;
        private final String text;

        Source(Path file, byte[] bytes) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.text = new String(bytes, UTF_8).replaceFirst("^\uFEFF", "");
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return file.endsWith(simpleName + kind.extension);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class MemoryOutput extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final Map<String, byte[]> classFiles = new TreeMap<>();

        MemoryOutput(StandardJavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            String name = className.replace('.', '/') + kind.extension;
            return new SimpleJavaFileObject(URI.create("memory:///" + classFiles.size() + kind.extension), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classFiles.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
