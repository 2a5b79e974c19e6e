package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/** The rows of some files, one after the other. Each file's numbers go on where the last's end. */
final class ManyFiles implements TableReader {
  private final List<Part> parts;
  private final List<Runnable> verifications = new ArrayList<>();

  /** By the number before each file's first row. */
  private final TreeMap<Integer, Opened> opened = new TreeMap<>();

  private FileRows current;
  private int index;
  private int base;

  /** A file, by the name that events give it. */
  record Part(String name, Supplier<FileRows> opener) {}

  private record Opened(String name, IntUnaryOperator lines) {}

  /** Opens the first, so that a fault in its header shows before the run starts. */
  ManyFiles(List<Part> parts) {
    this.parts = parts;
    current = open(parts.get(0));
  }

  private FileRows open(Part part) {
    FileRows rows = part.opener.get();
    opened.put(base, new Opened(part.name, rows.lines()));
    verifications.add(rows.verification());
    return rows;
  }

  @Override
  public @Nullable Piece next() {
    Piece piece = current.next();
    while (piece == null && index + 1 < parts.size()) {
      base += current.lastNumber();
      current.close();
      index++;
      current = open(parts.get(index));
      piece = current.next();
    }
    if (base + current.lastNumber() < 0) {
      throw new Refusal(
          parts.get(index).name
              + ": the table's files have more than 2,147,483,647 lines, which is the limit");
    }
    return piece == null || base == 0 ? piece : shifted(piece, base);
  }

  private static Piece shifted(Piece piece, int by) {
    return block -> {
      int start = block.bytes().size();
      piece.parseInto(block);
      block.renumber(start, by);
    };
  }

  @Override
  public Runnable verification() {
    return () -> verifications.forEach(Runnable::run);
  }

  @Override
  public IntFunction<@Nullable String> files() {
    return row -> requireNonNull(opened.lowerEntry(row)).getValue().name;
  }

  @Override
  public boolean isNumberedByLine() {
    return parts.size() == 1 && current.isNumberedByLine();
  }

  @Override
  public boolean isStreamable() {
    return parts.size() == 1 && current.isStreamable();
  }

  @Override
  public IntUnaryOperator lines() {
    return row -> {
      Map.Entry<Integer, Opened> file = requireNonNull(opened.lowerEntry(row));
      return file.getValue().lines.applyAsInt(row - file.getKey());
    };
  }

  @Override
  public double progress() {
    return (index + current.progress()) / parts.size();
  }

  @Override
  public void close() {
    current.close();
  }
}
