import java.util.List;
import java.util.stream.Stream;
import org.mapwright.connectors.jdbc.JdbcTables;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Kind;

/** Reads tables into cells as a run does, and maps nothing. Takes a URL and TABLE=COLUMN,... */
public final class ReadTables {
  private ReadTables() {}

  public static void main(String[] arguments) {
    Database database = Database.at(arguments[0]);
    RowBlock block = new RowBlock(0);
    long rows = 0;
    try (JdbcTables tables = new JdbcTables(null)) {
      for (String argument : List.of(arguments).subList(1, arguments.length)) {
        String[] words = argument.split("[=,]");
        List<Wanted> columns =
            Stream.of(words).skip(1).map(name -> new Wanted(name, Kind.TEXT, "")).toList();
        TableReader reader = tables.open(database, words[0], columns);
        for (TableReader.Piece piece = reader.next(); piece != null; piece = reader.next()) {
          block.clear();
          piece.parseInto(block);
          rows += block.rows();
        }
      }
    }
    System.out.println(rows);
  }
}
