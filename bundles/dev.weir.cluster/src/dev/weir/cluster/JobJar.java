package dev.weir.cluster;

import dev.weir.project.Project;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** A jar for {@code flink run}: a job, its project's classes, and in {@code lib/} the jars, which Flink unpacks. */
public final class JobJar {
    private static final String JOB_ENTRY = "WEIR-INF/job";

    private JobJar() {}

    /** @param project null if the job needs no classes of its own */
    public static void write(Job job, @Nullable Project project, List<Path> libraries, Path file) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "dev.weir.flink.Main");
        Map<String, byte[]> classes = new TreeMap<>(
                project == null ? Map.of() : project.classes().requireCompiled().entries());
        classes.remove(JarFile.MANIFEST_NAME);
        try (JarOutputStream jar =
                new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), manifest)) {
            jar.putNextEntry(new JarEntry(JOB_ENTRY));
            ObjectOutputStream objects = new ObjectOutputStream(jar);
            objects.writeObject(job);
            objects.flush();
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
            jar.setLevel(Deflater.NO_COMPRESSION);
            for (Path library : libraries) {
                jar.putNextEntry(new JarEntry("lib/" + library.getFileName()));
                Files.copy(library, jar);
            }
        }
    }

    /** The job of the jar that this loader runs. It is as trusted as the classes beside it. */
    public static Job read(ClassLoader jar) throws IOException, ClassNotFoundException {
        try (InputStream in = jar.getResourceAsStream(JOB_ENTRY)) {
            if (in == null) {
                throw new JobException("This jar holds no job. Make one with 'weir package --flink'.");
            }
            return (Job) new ObjectInputStream(in).readObject();
        }
    }
}
