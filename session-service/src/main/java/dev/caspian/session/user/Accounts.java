package dev.caspian.session.user;

import java.time.Instant;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface Accounts extends JpaRepository<Account, String> {
    /** Unlike {@code findById}, this opens no transaction, which saves a round trip on every request. */
    @Query("select a from Account a where a.name = :name")
    Optional<Account> named(String name);

    @Query("select a from Account a, Token t where t.account = a.name and t.digest = :digest and t.expiresAt > :now")
    Optional<Account> holding(String digest, Instant now);

    /** Returns 0 if the name is taken. */
    @Transactional
    @Modifying
    @Query(
            nativeQuery = true,
            value = "insert into sessions.account values (:name, :hash, :groups) on conflict do nothing")
    int insert(String name, String hash, String[] groups);
}
