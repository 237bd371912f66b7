package dev.caspian.session.user;

import java.time.Instant;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface Tokens extends JpaRepository<Token, String> {
    @Transactional
    @Modifying
    @Query("delete from Token t where t.expiresAt < :now")
    void deleteExpired(Instant now);
}
