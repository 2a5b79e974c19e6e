package org.mapwright.connectors.tree;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.text.TextRows;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.store.Pipeline;

/** A table whose rows are the elements at one path of an XML or JSON file. */
public final class TreeReader extends TextRows {
  /** So few rows make a piece that they are still in the processor's cache when it is parsed. */
  private static final int BATCH = 400_000;

  private static final int AHEAD = 4;

  private final TableFile file;
  private final TreeRow.Shape shape;
  private final Walker walker;
  private final Collector collector;
  private final LineLog lines = new LineLog();

  /** Parsing cannot be split. On a thread of its own, it never waits for another to wake up. */
  private final ExecutorService parser = Executors.newSingleThreadExecutor();

  private final Deque<Future<List<TreeRow>>> ahead = new ArrayDeque<>();
  private boolean more = true;

  private TreeReader(TableFile file, Document document, String path) {
    super(document.file());
    this.file = file;
    walker = document.walker();
    collector = new Collector(file, document, path);
    shape = new TreeRow.Shape(file);
  }

  /** Unless the table gives its path from the top, this reads the whole file to find it. */
  public static FileRows open(TableFile file, FileKind kind) throws IOException {
    String declared = file.layout().path();
    String path;
    if (declared == null && kind == FileKind.JSON_LINES) {
      path = "/";
    } else {
      path =
          declared != null && declared.startsWith("/")
              ? declared
              : Survey.of(file, kind).pathFor(file);
    }
    TableFile healed = DocumentDrift.healed(file, kind, path);
    return Document.open(healed, kind, document -> new TreeReader(healed, document, path));
  }

  @Override
  protected @Nullable Piece cut() throws IOException {
    while (ahead.size() < AHEAD) {
      ahead.add(parser.submit(this::gather));
    }
    List<TreeRow> rows = await(ahead.remove());
    if (rows.isEmpty()) {
      collector.refuseWrongPath(file.path());
      DocumentDrift.judge(file, collector);
      return null;
    }
    int first = lines.rows() + 1;
    rows.forEach(row -> lines.add(row.line()));
    return block -> {
      for (int i = 0; i < rows.size(); i++) {
        rows.get(i).addTo(block, first + i, shape);
      }
    };
  }

  /** The next rows; none at the end, or once the document has failed. */
  private List<TreeRow> gather() throws IOException {
    List<TreeRow> rows = new ArrayList<>();
    boolean going = more;
    more = false;
    while (going && rows.isEmpty() && !parser.isShutdown()) {
      for (long end = collector.size() + BATCH; going && collector.size() < end; ) {
        going = walker.step(collector);
      }
      collector.take(rows::add);
    }
    more = going;
    return rows;
  }

  private static List<TreeRow> await(Future<List<TreeRow>> rows) throws IOException {
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(rows));
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw Pipeline.unchecked(requireNonNull(e.getCause()));
    }
  }

  @Override
  public void close() {
    parser.shutdownNow();
    super.close();
  }

  @Override
  public int lastNumber() {
    return lines.rows();
  }

  @Override
  public boolean isNumberedByLine() {
    return false;
  }

  @Override
  public IntUnaryOperator lines() {
    return lines;
  }
}
