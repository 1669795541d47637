package dev.weir.engine.codegen;

import static org.objectweb.asm.Opcodes.ASM9;

import dev.weir.engine.rows.Layout;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Holds one deployment's generated classes: one for each distinct piece of bytecode, however many use it. */
public final class ShapeLoader extends ClassLoader {
    private final Map<ByteBuffer, Constructor<?>> shapes = new HashMap<>();
    /** Generated objects have no state, so those with equal constants are one, which stays in the cache. */
    private final Map<List<Object>, Object> instances = new HashMap<>();

    /** @param projectClasses finds everything that is not Weir's own */
    public ShapeLoader(ClassLoader projectClasses) {
        super("weir-shapes", projectClasses);
    }

    public int shapeCount() {
        return shapes.size();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("dev.weir.engine.")
                || name.startsWith("dev.weir.plan.")
                || name.startsWith("dev.weir.api.")) {
            return Class.forName(name, false, Layout.class.getClassLoader());
        }
        return super.loadClass(name, resolve);
    }

    Object instantiate(byte[] withoutFrames, Object[] constants) {
        try {
            Constructor<?> constructor = shapes.get(ByteBuffer.wrap(withoutFrames));
            if (constructor == null) {
                byte[] bytes = complete(withoutFrames, Code.CLASS + shapes.size());
                constructor = defineClass(null, bytes, 0, bytes.length).getConstructor(Object[].class);
                shapes.put(ByteBuffer.wrap(withoutFrames), constructor);
            }
            List<Object> identity = List.of(constructor, Arrays.asList(constants));
            Object instance = instances.get(identity);
            if (instance == null) {
                instance = constructor.newInstance((Object) constants);
                instances.put(identity, instance);
            }
            return instance;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create a generated class", e);
        }
    }

    /** Gives the class its own name and its stack frames. */
    private static byte[] complete(byte[] withoutFrames, String name) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected String getCommonSuperClass(String first, String second) {
                return "java/lang/Object"; // Generated code casts a reference wherever it needs more.
            }
        };
        new ClassReader(withoutFrames).accept(new ClassRemapper(writer, new SimpleRemapper(ASM9, Code.CLASS, name)), 0);
        return writer.toByteArray();
    }
}
