package dev.weir.embed;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds objects from rows, matching names in any letter case: a record by its components, and any other class by
 * its fullest constructor whose parameters are columns, then its setters and public fields.
 */
final class ObjectBuilder {
    private record Argument(int column, Type type) {}

    private record Assignment(Argument argument, Setter setter) {}

    @FunctionalInterface
    private interface Setter {
        void set(Object target, @Nullable Object value) throws ReflectiveOperationException;
    }

    private final Class<?> type;
    private final EventType rowType;
    private final Constructor<?> constructor;
    private final List<Argument> arguments = new ArrayList<>();
    private final List<Assignment> assignments = new ArrayList<>();

    /** @throws IllegalArgumentException saying why, if such rows cannot become such objects */
    ObjectBuilder(Class<?> type, EventType rowType) {
        this.type = type;
        this.rowType = rowType;
        this.constructor = type.isRecord() ? canonicalConstructor() : fullestConstructor();
        for (Parameter parameter : constructor.getParameters()) {
            arguments.add(argument(parameter.getName(), parameter.getParameterizedType()));
        }
        for (int column = 0; column < rowType.size() && !type.isRecord(); column++) {
            addAssignment(rowType.property(column).name());
        }
        if ((arguments.isEmpty() && assignments.isEmpty() && rowType.size() > 0) || !constructor.trySetAccessible()) {
            throw unfit("it has no constructor, setter or public field for them");
        }
    }

    static boolean canBuild(Class<?> type, EventType rowType) {
        try {
            new ObjectBuilder(type, rowType);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    Object build(Row row) {
        try {
            Object built = constructor.newInstance(
                    arguments.stream().map(argument -> value(row, argument)).toArray());
            for (Assignment assignment : assignments) {
                assignment.setter().set(built, value(row, assignment.argument()));
            }
            return built;
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException && e.getCause() != null ? e.getCause() : e;
            throw new IllegalArgumentException(type.getSimpleName() + " refused " + row + ": " + cause, cause);
        }
    }

    private static @Nullable Object value(Row row, Argument argument) {
        return JavaConversions.convert(row.get(argument.column()), argument.type());
    }

    private Constructor<?> canonicalConstructor() {
        try {
            return type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("Every record has a canonical constructor", e);
        }
    }

    private Constructor<?> fullestConstructor() {
        boolean concrete =
                !Modifier.isAbstract(type.getModifiers()) && !type.getName().startsWith("java.");
        return Arrays.stream(type.getDeclaredConstructors())
                .filter(candidate -> concrete && !Modifier.isPrivate(candidate.getModifiers()))
                .filter(candidate -> Arrays.stream(candidate.getParameters())
                        .allMatch(parameter -> column(parameter.getName()) >= 0))
                .max(Comparator.comparingInt(Constructor::getParameterCount))
                .orElseThrow(() -> unfit("it has no constructor that they can fill"));
    }

    private void addAssignment(String name) {
        if (arguments.stream().anyMatch(argument -> argument.column() == column(name))) {
            return;
        }
        Optional<Method> setter = Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equalsIgnoreCase("set" + name) && method.getParameterCount() == 1)
                .filter(Method::trySetAccessible)
                .findFirst();
        Optional<Field> field = Arrays.stream(type.getFields())
                .filter(candidate -> candidate.getName().equalsIgnoreCase(name))
                .filter(candidate -> (candidate.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0)
                .filter(Field::trySetAccessible)
                .findFirst();
        if (setter.isPresent()) {
            Method method = setter.get();
            assignments.add(new Assignment(argument(name, method.getGenericParameterTypes()[0]), method::invoke));
        } else {
            field.ifPresent(
                    found -> assignments.add(new Assignment(argument(name, found.getGenericType()), found::set)));
        }
    }

    private Argument argument(String name, Type javaType) {
        int column = column(name);
        if (column < 0) {
            throw unfit("no column is named '" + name + "'");
        }
        Class<?> holder = JavaConversions.rawClass(javaType);
        if (!JavaConversions.canHold(holder, rowType.property(column).type())) {
            throw unfit("its '" + name + "' is of type " + holder.getSimpleName());
        }
        return new Argument(column, javaType);
    }

    private int column(String name) {
        int exact = rowType.indexOf(name);
        return exact >= 0
                ? exact
                : IntStream.range(0, rowType.size())
                        .filter(column -> rowType.property(column).name().equalsIgnoreCase(name))
                        .findFirst()
                        .orElse(-1);
    }

    private IllegalArgumentException unfit(String reason) {
        List<String> columns =
                rowType.properties().stream().map(Property::toString).toList();
        return new IllegalArgumentException("Rows with the columns (" + String.join(", ", columns)
                + ") cannot become a " + type.getSimpleName() + ": " + reason + ".");
    }
}
