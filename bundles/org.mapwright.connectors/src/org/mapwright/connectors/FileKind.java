package org.mapwright.connectors;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.mapwright.connectors.text.Stored;
import org.mapwright.runtime.value.Refusal;

/** The format that a file's name promises. */
public enum FileKind {
  WORKBOOK,
  XML,
  JSON,
  JSON_LINES,
  PARQUET,
  /** Delimited, unless the table says that it has fixed widths. */
  TEXT;

  /** Refuses what no reader can read. */
  public static FileKind of(Path path) {
    if (Files.isDirectory(path)) {
      throw new Refusal(path + " is a folder; name a file in it");
    }
    return switch (FilenameUtils.getExtension(Stored.plainName(path)).toLowerCase(Locale.ROOT)) {
      case "xlsx", "xlsm" -> WORKBOOK;
      case "xml" -> XML;
      case "json" -> JSON;
      case "jsonl", "ndjson" -> JSON_LINES;
      case "parquet" -> PARQUET;
      case "xls" ->
          throw new Refusal(
              path + ": the old Excel format (.xls) cannot be read; save it as .xlsx or as CSV");
      case "zip" -> throw new Refusal(path + ": a zip archive cannot be read; unpack it");
      default -> TEXT;
    };
  }
}
