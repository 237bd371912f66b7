package dev.caspian.session.user;

import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface Accounts extends JpaRepository<Account, String> {
    /** Returns 0 if the name is taken. */
    @Transactional
    @Modifying
    @Query(
            nativeQuery = true,
            value = "insert into sessions.account values (:name, :hash, :groups, :subject) on conflict do nothing")
    int insert(String name, String hash, String[] groups, String subject);

    @Transactional
    @Modifying
    @Query(nativeQuery = true, value = "update sessions.account set groups = :groups where name = :name")
    void setGroups(String name, String[] groups);

    /** Its tokens go in the same step. */
    @Transactional
    @Modifying
    @Query(
            nativeQuery = true,
            value =
                    "with revoked as (delete from sessions.token where account = :name) update sessions.account set password_hash = :hash where name = :name")
    void setPassword(String name, String hash);
}
