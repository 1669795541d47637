package dev.weir.api.pojo;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes a constructor parameter that is a setting. Without it the setting is required and has no help. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Setting {
    /** The value of {@link #orElse} for a setting without a default. */
    String REQUIRED = "\0";

    /** The default, written as in the {@code .epn} file but without quotes. */
    String orElse() default REQUIRED;

    /** Keeps the value out of status, logs and errors. */
    boolean secret() default false;

    String help() default "";
}
