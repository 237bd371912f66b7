package dev.caspian.api.session;

/** What an administrator may assume for a session. */
public enum Role {
    NONE,
    SUPERUSER,
    DATA,
    /** In CAS it lifts the controls on actions, of which there are none here. */
    ACTION
}
