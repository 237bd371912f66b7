package dev.caspian.benchmarks;

/** Something that runs workloads on the orders table. */
interface Engine {
    String name();

    /** Runs a workload once, and returns the milliseconds until its result was there in full. */
    double time(Workload workload) throws Exception;

    Answer answer(Workload workload) throws Exception;
}
