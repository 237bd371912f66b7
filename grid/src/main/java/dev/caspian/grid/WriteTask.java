package dev.caspian.grid;

import com.hazelcast.map.IMap;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.encode.BlockWriter;
import dev.caspian.engine.encode.Producer;
import dev.caspian.engine.encode.TableEncoder;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.table.BlockRef;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Makes some parts of a new table on one member, and stores their blocks there.
 *
 * @param slots those that the member owns
 * @param copies how many members will hold each block
 */
record WriteTask<R extends Serializable>(
        String segment,
        List<Column> columns,
        Parts<R> source,
        List<Integer> parts,
        List<Integer> slots,
        int blockRows,
        int copies)
        implements MemberTask<WriteTask.Done<R>> {
    /** Supplies a worker for each thread, or nothing if the member lacks what the parts need. */
    interface Parts<R> extends Serializable {
        Optional<Supplier<Producer.Worker<R>>> prepare(LocalMember member, List<Integer> parts);
    }

    record Done<R>(Map<Integer, R> reports, List<BlockRef> blocks, int[] longestValues, long bytes)
            implements Serializable {}

    @Override
    public Done<R> run(LocalMember member) {
        Output output = new Output(member);
        Map<Integer, R> reports = new HashMap<>();
        try {
            source.prepare(member, parts).ifPresent(workers -> {
                List<R> made = Parallel.map(parts.size(), () -> output.new Lane(workers.get()));
                IntStream.range(0, parts.size()).forEach(i -> reports.put(parts.get(i), made.get(i)));
                output.encoder
                        .seal()
                        .forEach(dictionary -> output.store(
                                dictionary.id(),
                                dictionary.values(),
                                dictionary.values().bytes()));
            });
        } finally {
            // Even after a failure: a store that landed after the segment was freed would never be freed itself.
            CompletableFuture.allOf(output.stores.toArray(CompletableFuture[]::new))
                    .join();
        }
        return new Done<>(reports, List.copyOf(output.blocks), output.encoder.longestValues(), output.bytes.sum());
    }

    /** What the member's threads have written. */
    private final class Output {
        final LocalMember member;
        final IMap<Object, Object> map;
        final TableEncoder encoder = new TableEncoder(columns);
        final Queue<CompletableFuture<?>> stores = new ConcurrentLinkedQueue<>();
        final Queue<BlockRef> blocks = new ConcurrentLinkedQueue<>();
        final AtomicInteger nextSlot = new AtomicInteger(Math.floorMod(segment.hashCode(), slots.size()));
        final LongAdder bytes = new LongAdder();

        Output(LocalMember member) {
            this.member = member;
            this.map = member.hazelcast().getMap(segment);
        }

        /** One key at a time: the calls that take many keys return before the backups exist. */
        void store(Object key, Object value, long size) {
            member.store().reserve(segment, size * copies);
            bytes.add(size);
            stores.add(map.submitToKey(key, new Store(value)).toCompletableFuture());
        }

        /** One thread's share. A block's id is its part and its number in the part, which sorts blocks by row. */
        final class Lane implements IntFunction<R> {
            private final Producer.Worker<R> worker;
            private final BlockWriter writer = encoder.newWriter(blockRows + blockRows / 2, this::accept);
            private long nextId;

            Lane(Producer.Worker<R> worker) {
                this.worker = worker;
            }

            @Override
            public R apply(int index) {
                nextId = (long) parts.get(index) << 32;
                R report = worker.produce(parts.get(index), writer);
                writer.flush();
                return report;
            }

            private void accept(Block block) {
                BlockRef ref = new BlockRef(
                        segment, nextId++, slots.get(nextSlot.getAndIncrement() % slots.size()), block.rows());
                store(new BlockKey(ref), block, block.bytes());
                blocks.add(ref);
            }
        }
    }
}
