package dev.caspian.session.user;

import dev.caspian.api.session.Caller;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;

/** A user. One who signs in elsewhere has no password here. */
@Entity
@Table(schema = "sessions")
class Account {
    @Id
    private String name = "";

    private String passwordHash = "";
    private List<String> groups = List.of();

    /** The issuer and its id for the user, or empty for a local one. */
    private String subject = "";

    protected Account() {}

    String passwordHash() {
        return passwordHash;
    }

    String subject() {
        return subject;
    }

    boolean isLocal() {
        return subject.isEmpty();
    }

    Caller toCaller() {
        return new Caller(name, List.copyOf(groups));
    }
}
