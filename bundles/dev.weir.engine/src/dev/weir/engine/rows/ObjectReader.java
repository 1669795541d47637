package dev.weir.engine.rows;

import dev.weir.api.EventType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies the properties of one record or bean class into rows of one type. The common primitives are not boxed. */
final class ObjectReader {
    private final Class<?> objectClass;
    private final @Nullable MethodHandle[] getters;
    private final Storage[] results;

    ObjectReader(EventType type, Class<?> objectClass, Getters properties) {
        this.objectClass = objectClass;
        getters = new MethodHandle[type.size()];
        results = new Storage[type.size()];
        Arrays.fill(results, Storage.REFERENCE);
        for (int column = 0; column < getters.length; column++) {
            MethodHandle getter = properties.find(type.property(column).name());
            if (getter != null) {
                Class<?> result = getter.type().returnType();
                results[column] = storageOf(result);
                getters[column] = getter.asType(MethodType.methodType(
                        results[column] == Storage.REFERENCE ? Object.class : result, Object.class));
            }
        }
        if (getters.length > 0 && Arrays.stream(getters).allMatch(Objects::isNull)) {
            throw new IllegalArgumentException("A " + objectClass.getName() + " has none of the properties of " + type
                    + ". Send a map, a record or a bean with properties such as '"
                    + type.property(0).name() + "'.");
        }
    }

    private static Storage storageOf(Class<?> result) {
        if (result == double.class) {
            return Storage.DOUBLE;
        }
        if (result == long.class) {
            return Storage.LONG;
        }
        if (result == int.class) {
            return Storage.INT;
        }
        return result == String.class ? Storage.STRING : Storage.REFERENCE;
    }

    boolean reads(Object event) {
        return event.getClass() == objectClass;
    }

    void read(Object event, BaseRow row) {
        for (int column = 0; column < getters.length; column++) {
            MethodHandle getter = getters[column];
            try {
                if (getter == null) {
                    row.setNull(column);
                    continue;
                }
                switch (results[column]) {
                    case DOUBLE -> row.setDouble(column, (double) getter.invokeExact(event));
                    case LONG -> row.setLong(column, (long) getter.invokeExact(event));
                    case INT -> row.setInt(column, (int) getter.invokeExact(event));
                    case STRING -> row.setString(column, (String) getter.invokeExact(event));
                    default -> row.set(column, (Object) getter.invokeExact(event));
                }
            } catch (IllegalArgumentException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new IllegalArgumentException(
                        "Reading '" + row.type().property(column).name() + "' of a " + objectClass.getName() + " threw "
                                + e,
                        e);
            }
        }
    }
}
