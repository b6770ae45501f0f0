package dev.gauntlet.gate;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * What one run of the gate is asked to do.
 *
 * @param stress replaces the time for stress in the settings
 * @param config a file that replaces the base's gauntlet.yaml
 * @param all whether every solution is judged, and not only the changed ones
 * @param strict whether a solution with no problem fails, whatever the settings say
 */
public record GateOptions(
    String base,
    String head,
    Optional<Duration> stress,
    Optional<Path> config,
    boolean all,
    boolean strict) {}
