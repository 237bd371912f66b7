package dev.caspian.api.access;

import dev.caspian.engine.error.ErrorCode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What one caller may do with one table, file or caslib.
 *
 * @param rowFilters WHERE expressions that a row must all pass before the caller sees it
 * @param hiddenColumns in upper case, those that do not exist to the caller
 * @param unreadableColumns those, and the ones that the caller may only know of
 */
public record Rights(
        Set<Permission> permissions,
        List<String> rowFilters,
        Set<String> hiddenColumns,
        Set<String> unreadableColumns) {
    public static final Rights ALL = new Rights(EnumSet.allOf(Permission.class), List.of(), Set.of(), Set.of());

    public boolean has(Permission permission) {
        return permissions.contains(permission);
    }

    /** Whether the caller may read every value. */
    public boolean readsAll() {
        return has(Permission.SELECT) && rowFilters.isEmpty() && unreadableColumns.isEmpty();
    }

    /** @param object such as "the table T in caslib C" */
    public void require(Permission permission, String object) {
        if (!has(permission)) {
            throw ErrorCode.ACCESS_DENIED.error(
                    "You do not have the %s permission on %s. Ask someone who manages its access.\nAccess denied.",
                    permission.title(), object);
        }
    }
}
