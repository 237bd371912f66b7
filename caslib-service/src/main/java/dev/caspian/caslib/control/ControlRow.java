package dev.caspian.caslib.control;

import dev.caspian.api.access.Control;
import dev.caspian.api.access.Permission;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A control as it is stored. */
@Entity
@Table(schema = "caslibs", name = "control")
class ControlRow {
    @Id
    @SuppressWarnings("UnusedVariable") // read by JPA
    private UUID id = UUID.randomUUID();

    @SuppressWarnings("UnusedVariable") // read by queries
    private @Nullable UUID caslibId;

    private String tableKey = "";
    private String columnKey = "";
    private String identity = "";
    private boolean isGroup;

    @Enumerated(EnumType.STRING)
    private Permission permission = Permission.READINFO;

    private boolean granted;
    private String rowFilter = "";

    protected ControlRow() {}

    ControlRow(UUID caslib, Control control) {
        caslibId = caslib;
        tableKey = control.table();
        columnKey = control.column();
        identity = control.identity();
        isGroup = control.group();
        permission = control.permission();
        granted = control.granted();
        rowFilter = control.filter();
    }

    Control toControl() {
        return new Control(tableKey, columnKey, identity, isGroup, permission, granted, rowFilter);
    }
}
