package dev.caspian.grid;

import static java.util.Objects.requireNonNull;

import com.hazelcast.map.IMap;
import dev.caspian.engine.column.Column;
import dev.caspian.engine.column.Dictionary;
import dev.caspian.engine.column.StoredChunk;
import dev.caspian.engine.encode.BlockWriter;
import dev.caspian.engine.encode.Forms;
import dev.caspian.engine.encode.Producer;
import dev.caspian.engine.encode.TableEncoder;
import dev.caspian.engine.scan.Block;
import dev.caspian.engine.scan.Parallel;
import dev.caspian.engine.scan.Progress;
import dev.caspian.engine.table.BlockRef;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Makes some parts of a new table on one member, and stores their blocks there.
 *
 * @param slots those that the member owns
 */
record WriteTask<R extends Serializable>(Target target, Parts<R> source, List<Integer> parts, List<Integer> slots)
        implements MemberTask<WriteTask.Done<R>> {
    /**
     * @param blockRows the rows that a block should have, roughly
     * @param mostRows the rows at which a block is cut
     * @param copies how many members will hold each block
     */
    record Target(
            String segment, List<Column> columns, List<StoredChunk.Form> forms, int blockRows, int mostRows, int copies)
            implements Serializable {}

    /** Supplies a worker for each thread, or nothing if the member lacks what the parts need. */
    interface Parts<R> extends Serializable {
        Optional<Supplier<Producer.Worker<R>>> prepare(LocalMember member, List<Integer> parts);
    }

    record Done<R>(Map<Integer, R> reports, List<BlockRef> blocks, int[] longestValues) implements Serializable {}

    @Override
    public Done<R> run(LocalMember member) {
        Output output = new Output(member);
        Map<Integer, R> reports = new HashMap<>();
        try {
            source.prepare(member, parts).ifPresent(workers -> {
                List<R> made = Parallel.map(parts.size(), () -> output.new Lane(workers.get()));
                IntStream.range(0, parts.size()).forEach(i -> reports.put(parts.get(i), made.get(i)));
                output.finish();
            });
        } finally {
            // Even after a failure: a store that landed after the segment was freed would never be freed itself.
            CompletableFuture<Void> stored = CompletableFuture.allOf(output.stores.toArray(CompletableFuture[]::new));
            // An old node of the queue would keep every later block alive through young collections, even after a drop.
            output.stores.clear();
            stored.join();
        }
        return new Done<>(reports, List.copyOf(output.blocks), output.encoder.longestValues());
    }

    /** What the member's threads have written. */
    private final class Output {
        final MemoryBudget budget;
        final IMap<Object, Object> map;
        final TableEncoder encoder = new TableEncoder(target.columns);
        final Queue<CompletableFuture<?>> stores = new ConcurrentLinkedQueue<>();
        final Queue<BlockRef> blocks = new ConcurrentLinkedQueue<>();
        final Map<UUID, Dictionary> dictionaries = new ConcurrentHashMap<>();

        /** The blocks of an indexed table, until their dictionaries are filled. */
        final Map<BlockRef, Block> waiting = new ConcurrentHashMap<>();

        final boolean indexed = target.forms.contains(StoredChunk.Form.INDEXED);
        final AtomicInteger nextSlot = new AtomicInteger(Math.floorMod(target.segment.hashCode(), slots.size()));

        Output(LocalMember member) {
            this.budget = member.store().budget();
            this.map = member.hazelcast().getMap(target.segment);
        }

        void accept(long id, Block block) {
            BlockRef ref = new BlockRef(
                    target.segment, id, slots.get(nextSlot.getAndIncrement() % slots.size()), block.rows());
            blocks.add(ref);
            block.stored().stream()
                    .map(StoredChunk::dictionary)
                    .filter(Objects::nonNull)
                    .forEach(dictionary -> dictionaries.putIfAbsent(dictionary.id(), dictionary));
            if (indexed) {
                Block compressed = Forms.compress(target.forms, block);
                budget.reserve(target.segment, compressed, 1);
                waiting.put(ref, compressed);
            } else {
                store(ref, block);
            }
        }

        /** A segment has its own entry for each dictionary, also for one that it shares with the table it was made from. */
        void finish() {
            encoder.seal();
            List<BlockRef> refs = List.copyOf(waiting.keySet());
            Parallel.forRanges(
                    refs.size(),
                    1,
                    (index, _) -> store(refs.get(index), requireNonNull(waiting.remove(refs.get(index)))));
            dictionaries.forEach((id, dictionary) -> {
                budget.reserve(
                        target.segment, dictionary.values(), dictionary.values().bytes(), target.copies);
                put(id, dictionary.values());
            });
        }

        private void store(BlockRef ref, Block block) {
            Block stored = Forms.apply(target.forms, block);
            budget.reserve(target.segment, stored, target.copies);
            put(new BlockKey(ref), stored);
        }

        /** One key at a time: the calls that take many keys return before the backups exist. */
        private void put(Object key, Object value) {
            stores.add(map.submitToKey(key, new Store(value)).toCompletableFuture());
        }

        /** One thread's share. A block's id is its part and its number in the part, which sorts blocks by row. */
        final class Lane implements IntFunction<R> {
            private final Producer.Worker<R> worker;
            private final BlockWriter writer = encoder.newWriter(target.blockRows + target.blockRows / 2, this::cut);
            private long nextId;

            Lane(Producer.Worker<R> worker) {
                this.worker = worker;
            }

            @Override
            public R apply(int index) {
                nextId = BlockRef.firstId(parts.get(index));
                R report = worker.produce(parts.get(index), writer);
                writer.flush();
                Progress.current().advance(1);
                return report;
            }

            private void cut(Block block) {
                for (long from = 0; from < block.rows(); from += target.mostRows) {
                    accept(nextId++, block.slice((int) from, (int) Math.min(block.rows(), from + target.mostRows)));
                }
            }
        }
    }
}
