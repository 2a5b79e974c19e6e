import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.duckdb.DuckDBDriver;

/** Has DuckDB summarize each CSV file of a folder. */
public final class Summarize {
  private Summarize() {}

  public static void main(String[] arguments) throws IOException, SQLException {
    try (Connection duck = new DuckDBDriver().connect("jdbc:duckdb:", new Properties());
        Statement statement = duck.createStatement();
        DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(arguments[0]), "*.csv")) {
      for (Path file : files) {
        String name = file.toString().replace("'", "''");
        try (ResultSet columns = statement.executeQuery("SUMMARIZE FROM read_csv('" + name + "')")) {
          while (columns.next()) {
            System.out.println(columns.getString("column_name") + " " + columns.getString("approx_unique"));
          }
        }
      }
    }
  }
}
