package dev.caspian.server;

import dev.caspian.gateway.SecurityConfiguration;
import dev.caspian.gateway.link.BehindGateway;
import dev.caspian.gateway.link.Forwarding;
import dev.caspian.gateway.link.JoinedContract;
import dev.caspian.gateway.link.ServiceName;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The part of the server that a process runs. */
enum ServerRole {
    ALL,
    GATEWAY,
    SESSION,
    CASLIB,
    TABLE,
    ACTION,
    WORKER;

    boolean runs(ServiceName service) {
        return this == ALL || name().equals(service.name());
    }

    /** The database schemas that it owns. */
    List<String> schemas() {
        return Stream.of(ServiceName.SESSION, ServiceName.CASLIB, ServiceName.TABLE)
                .filter(this::runs)
                .map(service -> service.name().toLowerCase(Locale.ROOT) + "s")
                .toList();
    }

    boolean joinsGrid() {
        return this == WORKER || runs(ServiceName.TABLE) || runs(ServiceName.ACTION);
    }

    Class<?>[] parts() {
        Stream<Class<?>> own = switch (this) {
            case ALL ->
                Stream.of(
                        SecurityConfiguration.class,
                        Parts.Sessions.class,
                        Parts.Caslibs.class,
                        Parts.Tables.class,
                        Parts.Actions.class);
            case GATEWAY -> Stream.of(SecurityConfiguration.class, Forwarding.class, JoinedContract.class);
            case SESSION -> Stream.of(BehindGateway.class, Parts.Sessions.class);
            case CASLIB -> Stream.of(BehindGateway.class, Parts.Caslibs.class);
            case TABLE -> Stream.of(BehindGateway.class, Parts.Tables.class);
            case ACTION -> Stream.of(BehindGateway.class, Parts.Actions.class);
            case WORKER -> throw new IllegalStateException("a worker is a grid member and nothing else");
        };
        return Stream.concat(Stream.of(Parts.Web.class), own).toArray(Class<?>[]::new);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
