package dev.caspian.caslib.control;

import java.util.List;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface ControlRows extends JpaRepository<ControlRow, UUID> {
    @Query(
            "select c from ControlRow c where c.caslibId = :caslib order by c.tableKey, c.columnKey, c.identity, c.permission")
    List<ControlRow> of(UUID caslib);

    /** Makes those who change controls take turns, until the transaction ends. Readers do not wait. */
    @Modifying
    @Query(nativeQuery = true, value = "lock table caslibs.control in exclusive mode")
    void lock();

    @Transactional
    @Modifying
    @Query("delete from ControlRow c where c.identity = :user and not c.isGroup and c.granted")
    void removeGrantsOf(String user);
}
