package dev.caspian.grid;

import com.hazelcast.cluster.Address;
import com.hazelcast.cluster.Member;
import com.hazelcast.core.HazelcastInstance;
import dev.caspian.engine.scan.Accumulator;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.BlockFunction;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.scan.Progress;
import dev.caspian.engine.scan.Scan;
import dev.caspian.engine.scan.Selection;
import dev.caspian.engine.table.BlockRef;
import java.lang.management.ManagementFactory;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Gatherers;

/** One member's door to the grid. Callers hold a {@link Lease} on what they read and write. */
public final class Grid implements AutoCloseable {
    private final GridSettings settings;
    private final LocalStore store;
    private final HazelcastInstance hazelcast;
    private final Members members;
    private final BlockWork work;
    private final Segments segments;
    private final Writes writes;

    public Grid(GridSettings settings) {
        this.settings = settings;
        store = new LocalStore(settings.memoryBudget(), new DurableStore(settings.durableFolder()));
        hazelcast = MemberStarter.start(settings, store);
        awaitAWorker();
        members = new Members(hazelcast, Members.TASKS);
        work = new BlockWork(members);
        segments = new Segments(hazelcast, members, store.durable());
        writes = new Writes(members, settings.blockRows());
    }

    /** Without one there are no partitions. */
    private void awaitAWorker() {
        while (hazelcast.getCluster().getMembers().stream().allMatch(Member::isLiteMember)) {
            LockSupport.parkNanos(100_000_000);
        }
    }

    /** This member, which is the controller to its callers, and the workers. */
    private List<Member> shownMembers() {
        return hazelcast.getCluster().getMembers().stream()
                .filter(member -> member.localMember() || !member.isLiteMember())
                .toList();
    }

    public Segments segments() {
        return segments;
    }

    public Writes writes() {
        return writes;
    }

    public int blockRows() {
        return settings.blockRows();
    }

    public int size() {
        return shownMembers().size();
    }

    /** Scans every one of the blocks exactly once, or fails. */
    public <A extends Accumulator<A>> A scan(List<PlacedBlock> blocks, Scan<A> scan) {
        Progress.current().expect(blocks.size());
        List<BlockTask.Done<A>> partials = work.run(blocks, (_, here) -> scan.run(List.copyOf(here.values())));
        if (partials.isEmpty()) {
            return scan.aggregation().start();
        }
        A all = partials.getFirst().result();
        partials.subList(1, partials.size()).forEach(partial -> all.merge(partial.result()));
        return all;
    }

    /** The function's result for each block, in their order. */
    public <R> List<R> map(List<PlacedBlock> blocks, BlockFunction<R> function) {
        Progress.current().expect(blocks.size());
        return work.map(blocks, function);
    }

    /** Brings the selected rows to this member, in order, a few blocks at a time as the iterator is used. */
    public Iterator<Block> read(List<PlacedBlock> blocks, Selection selection) {
        Progress.current().expect(blocks.size());
        return blocks.stream()
                .gather(Gatherers.windowFixed(2 * Parallel.THREADS))
                .flatMap(some -> work.map(some, selection).stream())
                .filter(block -> block.rows() > 0)
                .iterator();
    }

    /** Writes a table's blocks to the durable store, from which they reload if memory loses them. */
    public void persist(List<PlacedBlock> blocks) {
        Progress.current().expect(blocks.size());
        work.run(blocks, (member, here) -> {
            member.store().durable().write(here);
            return true;
        });
    }

    /** The name of the node that owns a block. */
    public String nodeOf(BlockRef block) {
        return name(members.owner(block.slot()));
    }

    private String name(Member member) {
        Address address = member.getAddress();
        return settings.isAlone() ? address.getHost() : address.getHost() + ":" + address.getPort();
    }

    /** The members, with this one first. */
    public List<Node> nodes() {
        Map<Member, MemberTask<Node>> tasks = new LinkedHashMap<>();
        for (Member member : shownMembers()) {
            String host = member.getAddress().getHost();
            String name = name(member);
            boolean local = member.localMember();
            tasks.put(
                    member,
                    there -> new Node(
                            name,
                            host,
                            local,
                            Parallel.THREADS,
                            there.store().budget().used(),
                            ManagementFactory.getRuntimeMXBean().getUptime()));
        }
        return members.run(tasks);
    }

    HazelcastInstance hazelcast() {
        return hazelcast;
    }

    long serialisedBlocks() {
        return store.serialisedBlocks();
    }

    /** Hands this member's blocks to the others before it leaves. */
    @Override
    public void close() {
        hazelcast.shutdown();
    }
}
