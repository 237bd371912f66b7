package dev.caspian.action.parameter;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Parameters that CAS has and the record does not. They are reflected all the same, because SWAT silently drops a table
 * parameter that the server does not list.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface OtherParams {
    /** Not implemented. One is an error unless it is false, zero or empty. */
    String[] refused() default {};

    /** Hints that cannot change the result. */
    String[] ignored() default {};
}
