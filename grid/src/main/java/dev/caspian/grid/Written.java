package dev.caspian.grid;

import dev.caspian.engine.table.Manifest;
import java.util.List;

/** A table that is stored but not published, and what each of its parts reported. */
public record Written<R>(Manifest manifest, List<R> reports) {}
