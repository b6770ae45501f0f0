package dev.gauntlet.grade.site;

import dev.gauntlet.grade.files.InputDecoder;
import java.time.ZoneId;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What a course site may use while it reads the entries of a download.
 *
 * @param zone the zone to which times with an offset are converted
 * @param rosterIds the ids, aliases and names on the roster, or none if there is no roster
 */
public record DownloadContext(
    ZoneId zone, Set<String> rosterIds, InputDecoder decoder, Consumer<String> warnings) {}
