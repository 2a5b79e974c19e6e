package migration.core;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

public class JavaRules extends AbstractJavaRules {
  /** A customer called "WAIT file" keeps the run going for as long as that file is there. */
  @Override
  public String paced(String name) {
    while (name.startsWith("WAIT ") && Files.exists(Path.of(name.substring(5)))) {
      LockSupport.parkNanos(5_000_000);
    }
    return name;
  }
}
