package dev.caspian.grid;

import java.util.List;
import dev.caspian.engine.table.Manifest;
/** A table that is stored but not published, and what each of its parts reported. */
public record Written<R>(Manifest manifest, List<R> reports) {}
