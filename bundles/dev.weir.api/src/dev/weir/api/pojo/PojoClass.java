package dev.weir.api.pojo;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.adapter.SettingDescriptor;
import dev.weir.api.adapter.SettingType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A class, read by the conventions for POJOs. The validator and the server both ask here, so they cannot disagree.
 * Reading a class does not initialise it.
 *
 * <p>The one public constructor takes settings, an {@link Emitter} and OSGi services, in any order. Events go to public
 * methods whose names begin with {@code on}; see {@link #receiverFor}. Public methods {@code start()} and
 * {@code stop()} or {@code close()} are called at the two ends of the object's life.
 */
public final class PojoClass {
    private static final Map<Class<?>, SettingType> SETTING_TYPES = Map.ofEntries(
            Map.entry(String.class, SettingType.TEXT),
            Map.entry(Path.class, SettingType.TEXT),
            Map.entry(Integer.class, SettingType.INTEGER),
            Map.entry(Long.class, SettingType.INTEGER),
            Map.entry(Double.class, SettingType.NUMBER),
            Map.entry(Boolean.class, SettingType.BOOLEAN),
            Map.entry(Duration.class, SettingType.DURATION),
            Map.entry(List.class, SettingType.LIST));

    private final Constructor<?> constructor;
    private final List<SettingDescriptor> settings = new ArrayList<>();
    private final List<Method> receivers;

    private PojoClass(Constructor<?> constructor) {
        this.constructor = constructor;
        for (Parameter parameter : constructor.getParameters()) {
            if (roleOf(parameter) == Role.SETTING) {
                settings.add(describe(parameter));
            }
        }
        receivers = Arrays.stream(constructor.getDeclaringClass().getMethods())
                .filter(Receivers::isReceiver)
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    /** What a constructor's parameter is given. */
    public enum Role {
        SETTING,
        EMITTER,
        SERVICE
    }

    /**
     * Reads a class.
     *
     * @throws IllegalArgumentException if it cannot be a POJO; the message says why
     */
    public static PojoClass of(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers()) || Modifier.isAbstract(type.getModifiers())) {
            throw new IllegalArgumentException(type.getName() + " must be a public class that is not abstract.");
        }
        Constructor<?>[] constructors = type.getConstructors();
        if (constructors.length != 1) {
            throw new IllegalArgumentException("%s must have exactly one public constructor, and has %d."
                    .formatted(type.getName(), constructors.length));
        }
        return new PojoClass(constructors[0]);
    }

    public static Role roleOf(Parameter parameter) {
        Class<?> type = parameter.getType();
        if (type == Emitter.class) {
            return Role.EMITTER;
        }
        boolean setting = type.isEnum() || type.isPrimitive() || SETTING_TYPES.containsKey(type);
        return setting ? Role.SETTING : Role.SERVICE;
    }

    public Constructor<?> constructor() {
        return constructor;
    }

    /** In the constructor's order. */
    public List<SettingDescriptor> settings() {
        return List.copyOf(settings);
    }

    /** Whether the constructor asks for an {@link Emitter}. */
    public boolean canEmit() {
        return List.of(constructor.getParameterTypes()).contains(Emitter.class);
    }

    /** Every method that could receive some event. */
    public List<Method> receivers() {
        return receivers;
    }

    /**
     * The method that receives these events. It takes the event and optionally an {@link Origin}. Of the methods that
     * accept the event, one that is named after the statement or the type wins ({@code onBigMove} for
     * {@code big_move}). After that the parameter decides: the event's own class, then the record that takes the most
     * columns by name, then {@code Row}, then {@code Map}. After that {@code onEvent} wins.
     *
     * @param statement the statement that puts the events out, if any
     * @return empty if no method accepts them, or if two do so equally well
     */
    public Optional<Method> receiverFor(EventType type, @Nullable String statement) {
        return Receivers.choose(receivers, type, statement);
    }

    public Optional<Method> startHook() {
        return hook("start");
    }

    public Optional<Method> stopHook() {
        return hook("stop").or(() -> hook("close"));
    }

    private Optional<Method> hook(String name) {
        return Arrays.stream(constructor.getDeclaringClass().getMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == 0)
                .filter(method -> !Modifier.isStatic(method.getModifiers()))
                .findFirst();
    }

    private static SettingDescriptor describe(Parameter parameter) {
        Class<?> type = parameter.getType();
        String owner = parameter.getDeclaringExecutable().getName();
        if (!parameter.isNamePresent()) {
            throw new IllegalArgumentException(owner + " must be compiled with -parameters, to name its settings.");
        }
        SettingType settingType = type.isEnum() ? SettingType.TEXT : SETTING_TYPES.get(Receivers.boxed(type));
        if (settingType == null) {
            throw new IllegalArgumentException("The setting '%s' of %s cannot be a %s. Use int, long or double."
                    .formatted(parameter.getName(), owner, type));
        }
        // Reading the constants' fields, unlike asking for their values, runs no code of the enum.
        List<String> choices = !type.isEnum()
                ? List.of()
                : Arrays.stream(type.getFields())
                        .filter(field -> field.isEnumConstant())
                        .map(field -> field.getName())
                        .toList();
        Setting declared = parameter.getAnnotation(Setting.class);
        boolean required = declared == null || declared.orElse().equals(Setting.REQUIRED);
        return new SettingDescriptor(
                parameter.getName(),
                settingType,
                required,
                required ? null : requireNonNull(declared).orElse(),
                choices,
                declared != null && declared.secret(),
                declared == null ? "" : declared.help());
    }
}
