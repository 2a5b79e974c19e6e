package org.mapwright.connectors.tree;

import java.io.IOException;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.connectors.text.TextRows;
import org.mapwright.runtime.source.FileRows;
import org.mapwright.runtime.source.TableFile;

/** A table whose rows are the elements at one path of an XML or JSON file. */
public final class TreeReader extends TextRows {
  private final TableFile file;
  private final Walker walker;
  private final Collector collector;
  private final LineLog lines = new LineLog();
  private boolean more = true;

  private TreeReader(TableFile file, Document document, String path) {
    super(document.file());
    this.file = file;
    walker = document.walker();
    collector = new Collector(file, document, path);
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
    return Document.open(file, kind, document -> new TreeReader(file, document, path));
  }

  @Override
  protected @Nullable Piece cut() throws IOException {
    List<TreeRow> taken = List.of();
    while (taken.isEmpty() && more) {
      for (long end = collector.size() + TextFile.PIECE_SIZE; more && collector.size() < end; ) {
        more = walker.step(collector);
      }
      taken = collector.take();
    }
    if (taken.isEmpty()) {
      collector.refuseWrongPath(file.path());
      return null;
    }
    List<TreeRow> rows = taken;
    int first = lines.rows() + 1;
    rows.forEach(row -> lines.add(row.line()));
    return block -> {
      for (int i = 0; i < rows.size(); i++) {
        rows.get(i).addTo(block, first + i, file, collector.anchors());
      }
    };
  }

  @Override
  public int lastNumber() {
    return lines.rows();
  }

  @Override
  public IntUnaryOperator lines() {
    return lines;
  }
}
