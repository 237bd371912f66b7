package dev.caspian.grid;

import com.hazelcast.config.AdvancedNetworkConfig;
import com.hazelcast.config.Config;
import com.hazelcast.config.InMemoryFormat;
import com.hazelcast.config.JavaSerializationFilterConfig;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.config.MapConfig;
import com.hazelcast.config.SerializerConfig;
import com.hazelcast.config.ServerSocketEndpointConfig;
import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.OutOfMemoryHandler;
import com.hazelcast.instance.impl.DefaultNodeContext;
import com.hazelcast.instance.impl.HazelcastInstanceFactory;
import com.hazelcast.instance.impl.Node;
import com.hazelcast.internal.server.Server;
import com.hazelcast.internal.server.tcp.LocalAddressRegistry;
import com.hazelcast.internal.server.tcp.ServerSocketRegistry;
import dev.caspian.engine.scan.Block;
import java.util.Map;
import java.util.UUID;

/** Configures and starts Hazelcast. Its open edition has no authentication, so everything optional is shut. */
final class MemberStarter {
    /** Few partitions spread a table more evenly over a few members, and are faster to visit. */
    private static final int PARTITIONS = 31;

    static {
        // By default Hazelcast shuts the member down, so one greedy action would cost everyone their tables.
        Hazelcast.setOutOfMemoryHandler(new OutOfMemoryHandler() {
            @Override
            public void onOutOfMemory(OutOfMemoryError error, HazelcastInstance[] instances) {}
        });
    }

    private MemberStarter() {}

    static HazelcastInstance start(GridSettings settings, LocalStore store) {
        Config config = new Config()
                .setClusterName(settings.clusterName())
                .setLiteMember(!settings.holdsData())
                .setProperty("hazelcast.phone.home.enabled", "false")
                .setProperty("hazelcast.socket.bind.any", "false")
                .setProperty("hazelcast.shutdownhook.enabled", "false")
                .setProperty("hazelcast.health.monitoring.level", "OFF")
                .setProperty("hazelcast.logging.type", "slf4j")
                .setProperty("hazelcast.partition.count", String.valueOf(PARTITIONS))
                .setProperty("hazelcast.wait.seconds.before.join", "0")
                .setProperty("hazelcast.merge.first.run.delay.seconds", "5")
                .setProperty("hazelcast.merge.next.run.delay.seconds", "5")
                .setProperty("hazelcast.heartbeat.interval.seconds", "1")
                .setProperty("hazelcast.max.no.heartbeat.seconds", "10");
        config.getMetricsConfig().setEnabled(false);
        config.getUserContext().put(LocalStore.KEY, store);
        network(config.getAdvancedNetworkConfig(), settings);
        for (int backups = 0; backups <= Segments.MOST_BACKUPS; backups++) {
            config.addMapConfig(new MapConfig(Segments.prefix(backups) + "*")
                    .setInMemoryFormat(InMemoryFormat.OBJECT)
                    .setBackupCount(backups)
                    .setStatisticsEnabled(false));
        }
        config.addMapConfig(new MapConfig(Segments.REGISTRY)
                .setInMemoryFormat(InMemoryFormat.OBJECT)
                .setBackupCount(Segments.MOST_BACKUPS));

        JavaSerializationFilterConfig allowed = new JavaSerializationFilterConfig().setDefaultsDisabled(true);
        allowed.getWhitelist().addPrefixes("dev.caspian.", "com.hazelcast.", "java.lang.", "java.util.", "[");
        config.getSerializationConfig()
                .setJavaSerializationFilterConfig(allowed)
                .addSerializerConfig(
                        new SerializerConfig().setTypeClass(Block.class).setImplementation(new BlockSerializer(store)));
        return settings.isAlone()
                ? HazelcastInstanceFactory.newHazelcastInstance(config, "caspian-" + UUID.randomUUID(), new Deaf())
                : Hazelcast.newHazelcastInstance(config);
    }

    /** With only a member endpoint, Hazelcast turns its own clients away. */
    private static void network(AdvancedNetworkConfig network, GridSettings settings) {
        ServerSocketEndpointConfig members =
                new ServerSocketEndpointConfig().setPort(settings.port()).setPortAutoIncrement(true);
        members.getInterfaces().setEnabled(true).addInterface(settings.host());
        JoinConfig join =
                network.setEnabled(true).setMemberEndpointConfig(members).getJoin();
        join.getMulticastConfig().setEnabled(false);
        join.getAutoDetectionConfig().setEnabled(false);
        join.getTcpIpConfig().setEnabled(!settings.isAlone()).setMembers(settings.peers());
    }

    /** Hazelcast has no setting for a member without a port, so this closes the port before anything accepts on it. */
    private static final class Deaf extends DefaultNodeContext {
        @Override
        public Server createServer(Node node, ServerSocketRegistry sockets, LocalAddressRegistry addresses) {
            sockets.destroy();
            return super.createServer(node, new ServerSocketRegistry(Map.of(), false), addresses);
        }
    }
}
