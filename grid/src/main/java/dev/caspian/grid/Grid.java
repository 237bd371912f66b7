package dev.caspian.grid;

import com.hazelcast.cluster.Address;
import com.hazelcast.cluster.Member;
import com.hazelcast.core.HazelcastInstance;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.encode.Producer;
import dev.caspian.engine.scan.Accumulator;
import dev.caspian.engine.scan.Filter;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.scan.Scan;
import dev.caspian.engine.table.BlockRef;
import dev.caspian.engine.table.Manifest;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One member's door to the grid. Callers hold a {@link Lease} on what they read and write. */
public final class Grid implements AutoCloseable {
    private final GridSettings settings;
    private final LocalStore store;
    private final HazelcastInstance hazelcast;
    private final Members members;
    private final Segments segments;

    public Grid(GridSettings settings) {
        this.settings = settings;
        store = new LocalStore(settings.memoryBudget(), new DurableStore(settings.durableFolder()));
        hazelcast = MemberStarter.start(settings, store);
        members = new Members(hazelcast);
        segments = new Segments(hazelcast, members, store.durable());
    }

    public Segments segments() {
        return segments;
    }

    public int blockRows() {
        return settings.blockRows();
    }

    public int size() {
        return hazelcast.getCluster().getMembers().size();
    }

    /** Scans every one of the blocks exactly once, or fails. */
    public <A extends Accumulator<A>> A scan(List<PlacedBlock> blocks, Scan<A> scan) {
        List<A> partials = onEveryBlock(blocks, (_, here) -> scan.run(List.copyOf(here.values())));
        if (partials.isEmpty()) {
            return scan.aggregation().start();
        }
        partials.subList(1, partials.size()).forEach(partials.getFirst()::merge);
        return partials.getFirst();
    }

    /** Writes a table's blocks to the durable store, from which they reload if memory loses them. */
    public void persist(Manifest table) {
        onEveryBlock(PlacedBlock.of(table), (member, here) -> {
            member.store().durable().write(here);
            return true;
        });
    }

    /** Blocks move when members come and go, so each member reports which it had, and the rest are sent again. */
    private <R> List<R> onEveryBlock(List<PlacedBlock> blocks, BlockTask.Work<R> work) {
        Set<PlacedBlock> pending = new LinkedHashSet<>(blocks);
        Patience patience = new Patience(members);
        List<R> results = new ArrayList<>();
        while (!pending.isEmpty()) {
            Map<Member, BlockTask<R>> tasks = new LinkedHashMap<>();
            for (PlacedBlock block : pending) {
                tasks.computeIfAbsent(members.owner(block.ref().slot()), _ -> new BlockTask<>(work, new ArrayList<>()))
                        .blocks()
                        .add(block);
            }
            List<BlockTask.Done<R>> answers = members.run(tasks);
            for (BlockTask.Done<R> done : answers) {
                done.blocks().forEach(pending::remove);
                results.add(done.result());
            }
            if (!pending.isEmpty()) {
                patience.awaitAnotherTry(answers.size() == tasks.size());
            }
        }
        return results;
    }

    /** Writes a new table, with its parts dealt out to the members. */
    public <R extends Serializable> Written<R> write(Lease lease, Producer<R> producer, int replication) {
        return write(
                lease,
                producer.columns(),
                producer.parts(),
                (_, _) -> Optional.of(producer::start),
                replication,
                (part, owners) -> owners.get(producer.carriesRows() ? 0 : part % owners.size()));
    }

    /** Writes some rows and columns of a table as a new one. Each member copies its own blocks. */
    public Manifest copy(Lease lease, Manifest source, @Nullable Filter filter, int[] columns, int replication) {
        List<PlacedBlock> blocks = PlacedBlock.of(source);
        List<Column> kept =
                IntStream.of(columns).mapToObj(source.columns()::get).toList();
        return write(
                        lease,
                        kept,
                        blocks.size(),
                        new CopiedRows(blocks, filter, columns),
                        replication,
                        (part, _) -> members.owner(blocks.get(part).ref().slot()))
                .manifest();
    }

    /** A write that is interrupted starts again in a fresh segment, so that no row is lost or doubled. */
    private <R extends Serializable> Written<R> write(
            Lease lease,
            List<Column> columns,
            int parts,
            WriteTask.Parts<R> source,
            int replication,
            BiFunction<Integer, List<Member>, Member> placement) {
        int backups = Math.min(replication, Segments.MOST_BACKUPS);
        Patience patience = new Patience(members);
        while (true) {
            String segment = lease.createSegment(backups);
            boolean keep = false;
            try {
                SequencedMap<Member, List<Integer>> slots = members.slotsByOwner();
                List<Member> owners = List.copyOf(slots.keySet());
                Map<Member, WriteTask<R>> tasks = new HashMap<>();
                for (int part = 0; part < parts; part++) {
                    tasks.computeIfAbsent(
                                    placement.apply(part, owners),
                                    member -> new WriteTask<>(
                                            segment,
                                            columns,
                                            source,
                                            new ArrayList<>(),
                                            slots.getOrDefault(member, List.of(0)),
                                            blockRows(),
                                            Math.min(backups + 1, owners.size())))
                            .parts()
                            .add(part);
                }
                List<WriteTask.Done<R>> answers = members.run(tasks);
                Written<R> written = assemble(columns, answers);
                if (written.reports().size() == parts) {
                    // No manifest names a segment without blocks, so no one else would release it.
                    keep = !written.manifest().blocks().isEmpty();
                    return written;
                }
                patience.awaitAnotherTry(answers.size() == tasks.size());
            } finally {
                if (!keep) {
                    lease.discard(segment);
                }
            }
        }
    }

    private static <R> Written<R> assemble(List<Column> declared, List<WriteTask.Done<R>> results) {
        List<Column> columns = new ArrayList<>(declared);
        Map<Integer, R> reports = new TreeMap<>();
        List<BlockRef> blocks = new ArrayList<>();
        long bytes = 0;
        for (WriteTask.Done<R> done : results) {
            reports.putAll(done.reports());
            blocks.addAll(done.blocks());
            bytes += done.bytes();
            for (int i = 0; i < columns.size(); i++) {
                columns.set(i, columns.get(i).withLength(Math.max(columns.get(i).length(), done.longestValues()[i])));
            }
        }
        blocks.sort(Comparator.comparingLong(BlockRef::id));
        return new Written<>(new Manifest(columns, blocks, bytes), List.copyOf(reports.values()));
    }

    /** The members, with this one first. */
    public List<Node> nodes() {
        Map<Member, MemberTask<Node>> tasks = new LinkedHashMap<>();
        for (Member member : hazelcast.getCluster().getMembers()) {
            Address address = member.getAddress();
            String host = address.getHost();
            String name = settings.isAlone() ? host : host + ":" + address.getPort();
            boolean local = member.localMember();
            tasks.put(
                    member,
                    there -> new Node(
                            name,
                            host,
                            local,
                            Parallel.THREADS,
                            there.store().used(),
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
