package dev.weir.epl.types;

import dev.weir.api.Row;
import dev.weir.api.extension.AggregateFunction;
import dev.weir.api.extension.EplName;
import dev.weir.api.extension.EventWindow;
import dev.weir.epl.catalog.Catalog;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A class with {@link EplName}, read without running any of it.
 *
 * @param value the class that it takes for each event
 * @param result the class of an aggregate's result
 */
public record ExtensionClass(Class<?> type, Catalog.Kind kind, EplName label, Class<?> value, Class<?> result) {
    /** Empty unless the class is a named aggregate function or window. */
    static Optional<ExtensionClass> of(Class<?> type) {
        EplName label = type.getAnnotation(EplName.class);
        boolean window = EventWindow.class.isAssignableFrom(type);
        if (label == null || !window && !AggregateFunction.class.isAssignableFrom(type)) {
            return Optional.empty();
        }
        Map<Type, Type> bound = new HashMap<>();
        bindVariables(type, bound);
        Type[] variables = (window ? EventWindow.class : AggregateFunction.class).getTypeParameters();
        return Optional.of(new ExtensionClass(
                type,
                window ? Catalog.Kind.WINDOW : Catalog.Kind.AGGREGATE,
                label,
                classOf(variables[0], bound),
                window ? Object.class : classOf(variables[1], bound)));
    }

    private static void bindVariables(Type type, Map<Type, Type> bound) {
        Class<?> raw = classOf(type, bound);
        if (type instanceof ParameterizedType applied) {
            for (int i = 0; i < raw.getTypeParameters().length; i++) {
                bound.put(raw.getTypeParameters()[i], applied.getActualTypeArguments()[i]);
            }
        }
        Stream.concat(Stream.ofNullable(raw.getGenericSuperclass()), Stream.of(raw.getGenericInterfaces()))
                .forEach(parent -> bindVariables(parent, bound));
    }

    private static Class<?> classOf(Type type, Map<Type, Type> bound) {
        return switch (type) {
            case Class<?> plain -> plain;
            case ParameterizedType applied -> (Class<?>) applied.getRawType();
            case TypeVariable<?> variable -> classOf(bound.getOrDefault(variable, variable.getBounds()[0]), bound);
            default -> Object.class;
        };
    }

    public String name() {
        return label.value();
    }

    public boolean canBeMade() {
        return type.getConstructors().length == 1 && !Modifier.isAbstract(type.getModifiers());
    }

    /** The constructor's parameters. */
    public List<Parameter> settings() {
        Constructor<?>[] constructors = type.getConstructors();
        return constructors.length == 0 ? List.of() : List.of(constructors[0].getParameters());
    }

    /** The arguments that are read from each event. */
    public List<String> valueNames() {
        if (value.isRecord()) {
            return Stream.of(value.getRecordComponents())
                    .map(RecordComponent::getName)
                    .toList();
        }
        return value == Row.class ? List.of() : List.of("value");
    }

    /** How the editor and messages describe it. */
    public Catalog.Entry entry() {
        String signature = Stream.concat(
                        valueNames().stream(), settings().stream().map(Parameter::getName))
                .collect(Collectors.joining(", ", name() + "(", ")"));
        String summary = (label.summary() + " Defined by " + type.getName() + ".").strip();
        return new Catalog.Entry(kind, Catalog.Entry.OWN, name(), signature, summary, "");
    }
}
