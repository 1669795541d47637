package dev.weir.engine.eval;

import dev.weir.api.Row;
import dev.weir.engine.RuleException;
import dev.weir.engine.rows.JavaValues;
import dev.weir.engine.rows.RowFactories;
import dev.weir.engine.state.StateReader;
import dev.weir.engine.state.StateWriter;
import dev.weir.plan.Extension;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Makes, saves and restores the objects behind one call of a project's own aggregate function or window. */
public final class Extensions {
    /** An object's {@code save} or {@code restore}. */
    public interface Transfer<T> {
        void run(T stream) throws IOException;
    }

    private final Extension plan;
    private final Class<?> type;
    private final Class<?> valueClass;

    public Extensions(Extension plan, RowFactories classes) {
        this.plan = plan;
        type = classes.load(plan.className());
        valueClass = Row.class.getName().equals(plan.valueClass()) ? Row.class : classes.load(plan.valueClass());
    }

    public Object newInstance() {
        Constructor<?> constructor = type.getConstructors()[0];
        @Nullable Object[] arguments = new Object[plan.settings().size()];
        for (int i = 0; i < arguments.length; i++) {
            Class<?> wanted = constructor.getParameterTypes()[i];
            Object value = plan.settings().get(i).value();
            arguments[i] = wanted == Duration.class && value instanceof Long millis
                    ? Duration.ofMillis(millis)
                    : JavaValues.toJava(value, wanted);
        }
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException thrown ? thrown.getTargetException() : e;
            throw new RuleException("'" + plan.name() + "' cannot start: " + cause, e);
        }
    }

    /** An event's value, in the form that the class takes. */
    public @Nullable Object toJava(@Nullable Object value) {
        return JavaValues.toJava(value, valueClass);
    }

    public void save(Transfer<DataOutput> save, StateWriter out) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            save.run(new DataOutputStream(bytes));
        } catch (IOException | RuntimeException e) {
            out.refuse("the save method of " + plan.className() + " failed with " + e + ".");
        }
        out.writeString(Base64.getEncoder().encodeToString(bytes.toByteArray()));
    }

    public void restore(Transfer<DataInput> restore, StateReader in) {
        ByteArrayInputStream bytes =
                new ByteArrayInputStream(Base64.getDecoder().decode(in.readString()));
        try {
            restore.run(new DataInputStream(bytes));
            if (bytes.available() > 0) {
                throw new IOException("it left " + bytes.available() + " bytes unread");
            }
        } catch (IOException | RuntimeException e) {
            throw new RuleException(
                    plan.className() + " cannot restore its state (" + e + "). If what it saves has changed, raise the"
                            + " stateVersion of its @EplName, and it starts afresh.",
                    e);
        }
    }
}
