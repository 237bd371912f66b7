package dev.caspian.api.access;

/** What a control grants or denies. */
public enum Permission {
    READINFO("ReadInfo"),
    SELECT("Select"),
    LIMITEDPROMOTE("LimitedPromote"),
    PROMOTE("Promote"),
    CREATETABLE("CreateTable"),
    DROPTABLE("DropTable"),
    DELETESOURCE("DeleteSource"),
    INSERT("Insert"),
    UPDATE("Update"),
    DELETE("Delete"),
    ALTERTABLE("AlterTable"),
    ALTERCASLIB("AlterCaslib"),
    MANAGEACCESS("ManageAccess");

    private final String title;

    Permission(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether it reads or changes values, which no role allows. */
    boolean touchesValues() {
        return this == SELECT || this == INSERT || this == UPDATE || this == DELETE;
    }
}
