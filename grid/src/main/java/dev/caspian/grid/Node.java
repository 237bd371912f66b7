package dev.caspian.grid;

import java.io.Serializable;

/** @param tableBytes the memory that tables take on it */
public record Node(String name, String address, boolean local, int cores, long tableBytes, long uptimeMillis)
        implements Serializable {}
