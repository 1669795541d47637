package dev.weir.api.extension;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an {@link AggregateFunction} or an {@link EventWindow} known to rules. The class must be public, with one
 * public constructor. That takes the last arguments of a call, which are constants; those before them are read from
 * each event.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface EplName {
    /** What rules call it. A built-in one of the same name wins. */
    String value();

    /** A sentence for the editor's completion and hover. */
    String summary() default "";

    /** Raise it when {@code save} changes what it writes. State saved under another version is not restored. */
    int stateVersion() default 0;
}
