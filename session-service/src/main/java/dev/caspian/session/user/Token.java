package dev.caspian.session.user;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A bearer token. Only its digest is kept, so the database cannot give one away. */
@Entity
@Table(schema = "sessions")
class Token {
    @Id
    @SuppressWarnings("UnusedVariable") // read by JPA
    private String digest = "";

    private String account = "";
    private Instant expiresAt = Instant.EPOCH;

    protected Token() {}

    Token(String digest, String account, Instant expiresAt) {
        this.digest = digest;
        this.account = account;
        this.expiresAt = expiresAt;
    }

    String account() {
        return account;
    }

    boolean isLive() {
        return expiresAt.isAfter(Instant.now());
    }
}
