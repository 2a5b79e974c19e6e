package org.mapwright.runtime.engine;

import java.util.List;

/** All that is generated from one project. The class {@link #CLASS_NAME} implements it. */
public interface Engine {
  String CLASS_NAME = "migration.Migration";

  List<Job> jobs();

  List<MapTest> tests();
}
