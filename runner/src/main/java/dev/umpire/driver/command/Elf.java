package dev.umpire.driver.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a Linux program or library tells the dynamic loader.
 *
 * @param machine equal for files that can be loaded together
 * @param soname the name by which programs ask for it; may be empty
 * @param rpath folders that are searched first, also for what its libraries need
 * @param runpath folders that are searched after {@code LD_LIBRARY_PATH}
 */
record Elf(
    int machine, String soname, List<String> needed, List<String> rpath, List<String> runpath) {
  private static final int MAGIC = 0x7f454c46;
  private static final int PT_LOAD = 1;
  private static final int PT_DYNAMIC = 2;
  private static final long DT_NEEDED = 1;
  private static final long DT_STRTAB = 5;
  private static final long DT_SONAME = 14;
  private static final long DT_RPATH = 15;
  private static final long DT_RUNPATH = 29;
  private static final int LONGEST_READ = 1 << 16;

  /** Empty for any other kind of file, and for a damaged one. */
  static Optional<Elf> read(Path path) throws IOException {
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      ByteBuffer header = bytes(file, 0, 64);
      return header.getInt(0) == MAGIC
          ? Optional.of(new Reader(file, header).read())
          : Optional.empty();
    } catch (IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
  }

  /** A library's soname, or its file's name if it has none that a link can have. */
  static String linkName(Path library) throws IOException {
    return read(library)
        .map(Elf::soname)
        .filter(name -> name.matches("[^/\\\\.][^/\\\\]*"))
        .orElse(library.getFileName().toString());
  }

  private static ByteBuffer bytes(RandomAccessFile file, long offset, long most)
      throws IOException {
    long left = file.length() - offset;
    byte[] bytes = new byte[Math.clamp(Math.min(most, left), 0, LONGEST_READ)];
    file.seek(java.util.Objects.checkIndex(offset, Long.MAX_VALUE));
    file.readFully(bytes);
    return ByteBuffer.wrap(bytes);
  }

  private record Segment(int type, long offset, long address, long size) {}

  private static final class Reader {
    private final RandomAccessFile file;
    private final ByteBuffer header;
    private final int word;
    private final Map<Long, List<Long>> tags = new HashMap<>();

    Reader(RandomAccessFile file, ByteBuffer header) {
      this.file = file;
      this.header =
          header.order(header.get(5) == 2 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
      word = header.get(4) == 2 ? 8 : 4;
    }

    Elf read() throws IOException {
      List<Segment> segments = segments();
      for (Segment segment : segments) {
        if (segment.type() == PT_DYNAMIC) {
          readTags(bytes(file, segment.offset(), segment.size()).order(header.order()));
        }
      }
      long address = tags.getOrDefault(DT_STRTAB, List.of(0L)).getFirst();
      long strings =
          segments.stream()
              .filter(it -> it.type() == PT_LOAD && address >= it.address())
              .filter(it -> address < it.address() + it.size())
              .mapToLong(it -> it.offset() + address - it.address())
              .findFirst()
              .orElse(-1);
      List<String> runpath = folders(texts(strings, DT_RUNPATH));
      return new Elf(
          header.getShort(18) * 16 + word,
          String.join("", texts(strings, DT_SONAME)),
          texts(strings, DT_NEEDED),
          runpath.isEmpty() ? folders(texts(strings, DT_RPATH)) : List.of(),
          runpath);
    }

    private List<Segment> segments() throws IOException {
      int size = header.getShort(30 + 3 * word);
      int count = header.getShort(32 + 3 * word);
      ByteBuffer table =
          bytes(file, wordAt(header, 24 + word), (long) size * count).order(header.order());
      List<Segment> segments = new ArrayList<>();
      for (int i = 0, at = 0; i < count; i++, at += size) {
        segments.add(
            new Segment(
                table.getInt(at),
                wordAt(table, at + word),
                wordAt(table, at + 2 * word),
                wordAt(table, at + 4 * word)));
      }
      return segments;
    }

    private void readTags(ByteBuffer section) {
      for (int at = 0; at < section.limit() && wordAt(section, at) != 0; at += 2 * word) {
        tags.computeIfAbsent(wordAt(section, at), _ -> new ArrayList<>())
            .add(wordAt(section, at + word));
      }
    }

    private List<String> texts(long strings, long tag) throws IOException {
      List<String> texts = new ArrayList<>();
      for (long offset : tags.getOrDefault(tag, List.of())) {
        byte[] rest = bytes(file, strings + offset, LONGEST_READ).array();
        int length = 0;
        while (rest[length] != 0) {
          length++;
        }
        texts.add(new String(rest, 0, length, UTF_8));
      }
      return texts;
    }

    private static List<String> folders(List<String> lists) {
      return lists.stream().flatMap(list -> List.of(list.split(":", -1)).stream()).toList();
    }

    private long wordAt(ByteBuffer bytes, int at) {
      return word == 8 ? bytes.getLong(at) : Integer.toUnsignedLong(bytes.getInt(at));
    }
  }
}
