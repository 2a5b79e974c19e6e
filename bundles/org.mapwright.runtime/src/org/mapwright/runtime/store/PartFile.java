package org.mapwright.runtime.store;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;
import org.mapwright.runtime.value.Refusal;

/**
 * One task's results in the folder that a cluster shares: pieces of bytes, each of some kind. The
 * file is there whole or not at all, so a task can die, or run twice.
 */
public final class PartFile implements AutoCloseable {
  private static final int END = Integer.MIN_VALUE;

  private final Path path;
  private final Draft draft;
  private final DataOutputStream out;

  public PartFile(Path path) {
    this.path = path;
    this.draft = Draft.of(path);
    try {
      out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft.path())));
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  public void add(int kind, Bytes piece) {
    try {
      if (piece.size() > 0) {
        out.writeInt(kind);
        out.writeInt(piece.size());
        out.write(piece.array(), 0, piece.size());
      }
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  public void commit() {
    try {
      out.writeInt(END);
      out.close();
      draft.commit();
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  /** Hands over each piece with its kind. A piece is good only during the call. */
  public static void read(Path path, ObjIntConsumer<Bytes> action) {
    Bytes piece = new Bytes(0);
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
      for (int kind = in.readInt(); kind != END; kind = in.readInt()) {
        int size = in.readInt();
        in.readFully(piece.resize(0).room(size), 0, size);
        action.accept(piece.resize(size), kind);
      }
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  private static Refusal failed(Path path, IOException cause) {
    return Refusal.of("cannot keep working data in " + path, cause);
  }

  @Override
  public void close() {
    try (draft) {
      out.close();
    } catch (IOException e) {
      throw failed(path, e);
    }
  }
}
