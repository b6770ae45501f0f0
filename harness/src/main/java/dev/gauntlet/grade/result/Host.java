package dev.gauntlet.grade.result;

/** A machine that judged, and the versions that it judged with. */
public record Host(String name, String os, String cpu, String gauntlet, String java) {}
