package org.mapwright.runtime.engine;

import java.util.List;
import java.util.Map;

/** All that is generated from one project. The class {@link #CLASS_NAME} implements it. */
public interface Engine {
  String CLASS_NAME = "migration.Migration";

  /** Those that can run. */
  List<Job> jobs();

  /** Why each other job cannot, by its name. */
  Map<String, String> obstacles();

  List<MapTest> tests();
}
