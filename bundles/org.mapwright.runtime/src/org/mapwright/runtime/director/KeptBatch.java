package org.mapwright.runtime.director;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * Where the receipts of one batch are, and its rows in the output.
 *
 * @param id tells it from the other batches of its feed, from run to run
 * @param names the list of its {@link Counters}
 */
record KeptBatch(int id, Scratch.Extent names, Spool receipts, List<Rows> rows) {
  /** Its rows in the file of one structure. The user may have changed that since. */
  record Rows(int structure, Scratch.Extent place, int checksum) {}

  static KeptBatch read(Scratch file, ByteBuffer in) {
    KeptBatch batch =
        new KeptBatch(
            in.getInt(), Scratch.Extent.read(in), Spool.read(file, in), new ArrayList<>());
    for (int left = in.getInt(); left > 0; left--) {
      batch.rows.add(new Rows(in.getInt(), Scratch.Extent.read(in), in.getInt()));
    }
    return batch;
  }

  void write(Bytes out) {
    receipts.write(names.write(out.putInt(id))).putInt(rows.size());
    rows.forEach(each -> each.place.write(out.putInt(each.structure)).putInt(each.checksum));
  }
}
