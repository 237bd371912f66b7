package dev.caspian.action.parameter;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a component of a parameter record. It is required unless it is nullable, is a list or has a fallback.
 * Binding, reflection, help, OpenAPI and the manual all come from this.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Param {
    String NO_FALLBACK = "\0";

    /** What it means. */
    String value();

    String[] alias() default {};

    /** The default, as a user would write it. */
    String fallback() default NO_FALLBACK;

    long min() default Long.MIN_VALUE;

    long max() default Long.MAX_VALUE;

    /** The key that reflection sets to true, such as {@code isTableDef}. It tells SWAT what to put here. */
    String role() default "";
}
