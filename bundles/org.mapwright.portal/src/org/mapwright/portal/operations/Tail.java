package org.mapwright.portal.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.portal.tracking.Occurrence;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.output.EventRecord;

/** The latest events of a run that is going on. */
final class Tail {
  private static final int BYTES = 16 << 10;
  private static final int MOST = 12;

  private Tail() {}

  /** The newest first. The piece starts and ends within rows, and only whole ones count. */
  static List<Occurrence> of(Path events) {
    ByteBuffer piece = ByteBuffer.allocate(BYTES);
    try (FileChannel file = FileChannel.open(events)) {
      file.read(piece, Math.max(0, file.size() - BYTES));
    } catch (IOException e) {
      return List.of(); // The run has moved its file, or started it anew.
    }
    List<String> lines =
        List.of(new String(piece.array(), 0, piece.position(), UTF_8).split("\n", -1));
    Function<CsvRecord, Occurrence> reader = Occurrence.reader(EventRecord.HEADER);
    return IntStream.iterate(lines.size() - 2, i -> i > 0, i -> i - 1)
        .mapToObj(lines::get)
        .filter(line -> line.chars().filter(c -> c == '"').count() % 2 == 0)
        .flatMap(
            line ->
                CsvReader.builder()
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(line)
                    .stream())
        .filter(row -> row.getFieldCount() == EventRecord.HEADER.size())
        .map(reader)
        .filter(
            event ->
                Stream.of(Severity.values()).anyMatch(it -> it.word().equals(event.severity())))
        .limit(MOST)
        .toList();
  }
}
