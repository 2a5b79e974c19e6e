package org.mapwright.runtime.engine;

import java.util.List;

/** A generated Source Map. */
public interface ExportEngine extends MapEngine {
  /** The tables, and then the views, each after all that it reads. */
  List<Source> sources();

  /** The exports of root objects. */
  List<Export> exports();

  /** The resources that hold the SQL, in the order in which they run. */
  List<String> scripts();

  /** How the views read the tables. Each table's fault columns are in this order. */
  List<Reading> readings();

  /** What can fail in the views. A row's fault names one by its place here. */
  List<Hazard> hazards();
}
