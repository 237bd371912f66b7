package dev.caspian.server;

import com.zaxxer.hikari.HikariDataSource;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.springframework.core.NestedExceptionUtils;

/** Each service has a schema of its own, and migrates it from the folder of that name. */
final class Schemas {
    private Schemas() {}

    static void connect(HikariDataSource pool, DatabaseAddress address, List<String> schemas) {
        pool.setJdbcUrl(address.url());
        pool.setUsername(address.user());
        pool.setPassword(address.password());
        pool.setMinimumIdle(2);
        try {
            schemas.forEach(schema -> Flyway.configure()
                    .dataSource(pool)
                    .schemas(schema)
                    .locations("db/" + schema)
                    // By default a schema from a later release would be used as if it were ours.
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate());
        } catch (FlywayValidateException e) {
            throw new StartFailure(
                    "The catalog was written by another version of Caspian. Start that one or a later one, or choose another --home.");
        } catch (FlywayException e) {
            throw new StartFailure("The database cannot be used ("
                    + NestedExceptionUtils.getMostSpecificCause(e).getMessage()
                    + "). Check --database, CASPIAN_DATABASE_USER and CASPIAN_DATABASE_PASSWORD.");
        }
    }
}
