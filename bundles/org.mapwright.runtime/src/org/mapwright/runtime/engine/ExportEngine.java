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
}
