package org.mapwright.connectors.write;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.delivery.Rows;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** Writes the tables in a job's scope into its output folder, in another format than plain CSV. */
public final class FileDestination implements Destination {
  /** Each refusal costs a pass over all rows of its root. */
  private static final int MOST_REFUSALS_OF_A_ROOT = 20;

  private static final int ROWS_OF_A_STEP = 1 << 12;

  private final Site site;

  public FileDestination(Site site) {
    this.site = site;
    if (site.job().format().form() == OutputFormat.Form.CSV) {
      site.job().facts().tables().forEach(table -> DelimitedWriter.check(site.job().layout(table)));
    }
  }

  @Override
  public void deliver(Shipment shipment) {
    site.job().facts().tables().forEach(table -> write(table, shipment));
  }

  private void write(JobTable table, Shipment shipment) {
    Structure structure = site.job().structure(table);
    String name = site.job().fileName(structure);
    int[] fields = table.fields().stream().mapToInt(structure.fieldNames()::indexOf).toArray();
    @Nullable String[] cells = new String[fields.length];
    int lastRefused = -1;
    int refusals = 0;
    long done = 0;
    try (TableOutput output =
        new TableOutput(
            site.folder().stage(name), site.job().layout(table), site.folder().work())) {
      for (Rows rows = shipment.rows(structure); rows.next(); ) {
        for (int i = 0; i < fields.length; i++) {
          cells[i] = rows.csv().text(fields[i]);
        }
        for (Failure objection : output.add(cells)) {
          refusals = rows.root() == lastRefused ? refusals + 1 : 0;
          lastRefused = rows.root();
          if (refusals < (objection.fault() == Fault.TOO_MANY_ROWS ? 1 : MOST_REFUSALS_OF_A_ROOT)) {
            shipment.refuse(rows.root(), structure, rows.number(), objection);
          }
        }
        if (++done % ROWS_OF_A_STEP == 0) {
          shipment.progress("Writing " + name, (double) done / shipment.count(structure));
        }
      }
      if (!shipment.isRefused()) {
        output.finish();
      }
    }
  }

  /** The files are staged, and appear with the rest of the run folder. */
  @Override
  public List<Receipt> commit() {
    return List.of();
  }

  @Override
  public void close() {}
}
