package dev.gauntlet.run;

import dev.gauntlet.program.Program;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** The size of a native program's global arrays, which a kernel may refuse before main starts. */
final class StaticData {
  private static final int ELF_MAGIC = 0x464c457f;
  private static final int LOADED_SEGMENT = 1;

  private StaticData() {}

  /** 0 for a program that is no 64-bit ELF file in its own folder. */
  static long bytes(Program program) {
    String command = program.language().run().get(0);
    if (!command.startsWith("{folder}/")) {
      return 0;
    }
    Path file = program.folder().orElseThrow().resolve(command.substring("{folder}/".length()));
    try (InputStream in = Files.newInputStream(file)) {
      ByteBuffer elf = ByteBuffer.wrap(in.readNBytes(4096)).order(ByteOrder.LITTLE_ENDIAN);
      long total = 0;
      for (int i = 0; elf.getInt(0) == ELF_MAGIC && i < elf.getShort(56); i++) {
        int header = (int) elf.getLong(32) + i * elf.getShort(54);
        total += elf.getInt(header) == LOADED_SEGMENT ? elf.getLong(header + 40) : 0;
      }
      return total;
    } catch (IOException | IndexOutOfBoundsException somethingElse) {
      return 0;
    }
  }
}
