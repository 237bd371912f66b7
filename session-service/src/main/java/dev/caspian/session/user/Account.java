package dev.caspian.session.user;

import dev.caspian.api.session.Caller;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;

/** A local user. */
@Entity
@Table(schema = "sessions")
class Account {
    @Id
    private String name = "";

    private String passwordHash = "";
    private List<String> groups = List.of();

    protected Account() {}

    Account(String name, String passwordHash, List<String> groups) {
        this.name = name;
        this.passwordHash = passwordHash;
        this.groups = groups;
    }

    String passwordHash() {
        return passwordHash;
    }

    Caller toCaller() {
        return new Caller(name, List.copyOf(groups));
    }
}
