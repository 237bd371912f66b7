package dev.caspian.action.parameter;

import java.util.List;

/** A list that the user may also write as a map, whose keys are the first component of each item. */
public record Keyed<T>(List<T> items, boolean writtenAsMap) {}
