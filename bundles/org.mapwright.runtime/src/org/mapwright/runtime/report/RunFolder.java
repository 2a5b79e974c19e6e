package org.mapwright.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.engine.GeneratedKey;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.output.Fingerprint;
import org.mapwright.runtime.output.KeyFiles;
import org.mapwright.runtime.output.OutputFile;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.runtime.proof.Reconciliation;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Refusal;

/** The files of a finished run. None holds a time, so the same inputs give the same bytes. */
public final class RunFolder {
  /** The names that no target structure can have, as their files are taken. */
  public static final List<String> REPORTS = List.of("events", "reconciliation", "totals");

  public static final int FORMAT = 1;
  public static final String EVENTS = "events.csv";
  public static final String RECONCILIATION = "reconciliation.csv";
  public static final String TOTALS = "totals.csv";
  public static final String LOG = "run.log";
  public static final String MANIFEST = "run.json";

  private final OutputFolder folder;
  private final Job job;

  /** Whether the mapping's own files are the output. If not, a destination writes that. */
  private final boolean plain;

  private final List<Structure> structures;
  private final List<GeneratedKey> keys;

  /** The fields of each table that is in the job's scope. */
  private final Map<Structure, List<String>> scope = new LinkedHashMap<>();

  public RunFolder(OutputFolder folder, Job job, List<GeneratedKey> keys) {
    this.folder = folder;
    this.job = job;
    this.plain = job.files().isEmpty();
    this.structures = job.target().structures();
    job.facts().tables().forEach(table -> scope.put(job.structure(table), table.fields()));
    this.keys = keys;
    List<String> tables = scope.keySet().stream().map(job::fileName).toList();
    if (tables.stream().anyMatch(MANIFEST::equalsIgnoreCase)) {
      throw new Refusal("each run writes its own " + MANIFEST + "; give the job another extension");
    }
    folder.claim(tables);
    folder.claim(Annex.fileNames());
    job.facts().tables().forEach(table -> folder.claim(TableLogs.names(table)));
    folder.claim(keys.stream().map(KeyFiles::fileName).toList());
    folder.claim(List.of(EVENTS, RECONCILIATION, TOTALS, LOG, MANIFEST));
  }

  /** The file that the mapping writes. */
  public static String fileName(Structure structure) {
    return structure.name() + ".csv";
  }

  public static String processLog(String table) {
    return table + ".process.log";
  }

  public static String errorLog(String table) {
    return table + ".errors.log";
  }

  private boolean isWhole(Structure structure) {
    return plain && structure.fieldNames().equals(scope.get(structure));
  }

  /** Where all fields of a structure's rows go: to the output, if that is to have them just so. */
  public Path rowsOf(Structure structure) {
    return isWhole(structure)
        ? folder.staged(fileName(structure))
        : folder.work().resolve(fileName(structure));
  }

  public Sink newSink() {
    List<OutputFile> files = new ArrayList<>();
    for (Structure structure : structures) {
      OutputFile file =
          isWhole(structure) ? folder.open(fileName(structure)) : new OutputFile(rowsOf(structure));
      files.add(start(file, structure.fieldNames()));
    }
    files.add(start(folder.open(EVENTS), EventRecord.HEADER));
    folder.unstage(Annex.fileNames());
    Map<Annex, OutputFile> annexes = new EnumMap<>(Annex.class);
    return new Sink() {
      @Override
      public void annex(Annex annex, Bytes csv) {
        if (csv.size() > 0) {
          annexes
              .computeIfAbsent(annex, it -> start(folder.open(it.fileName()), it.header()))
              .append(csv);
        }
      }

      @Override
      public void rows(int structure, Bytes csv) {
        files.get(structure).append(csv);
      }

      @Override
      public void events(Bytes csv) {
        files.get(structures.size()).append(csv);
      }

      @Override
      public void close() {
        files.forEach(OutputFile::close);
        annexes.values().forEach(OutputFile::close);
      }
    };
  }

  private static OutputFile start(OutputFile file, List<String> header) {
    file.append(new CsvBuffer(0).row(header).bytes());
    return file;
  }

  public void finish(RunReport report, Environment environment) {
    scope.forEach(
        (structure, fields) -> {
          if (plain && !isWhole(structure)) {
            try (OutputFile file = start(folder.open(fileName(structure)), fields)) {
              file.appendRows(rowsOf(structure), fields);
            }
          }
        });
    new TableLogs(report).write(folder);
    keys.forEach(
        key ->
            KeyFiles.write(key, environment.register(key), folder.stage(KeyFiles.fileName(key))));
    report.reconciliation().writeFates(folder.stage(RECONCILIATION));
    report.reconciliation().writeTotals(folder.stage(TOTALS));
    folder.stage(LOG, new Summary(report).text().getBytes(UTF_8));
    folder.stage(MANIFEST, manifest(report).getBytes(UTF_8));
    folder.commit();
  }

  /** Keeps the reports of a run that does not reconcile, which say why, apart from the output. */
  public Map<String, Fingerprint> setAside(RunReport report) {
    report.reconciliation().writeFates(folder.stage(RECONCILIATION));
    report.reconciliation().writeTotals(folder.stage(TOTALS));
    return folder.setAside(List.of(EVENTS, RECONCILIATION, TOTALS));
  }

  /** A key of which the scope leaves a field out tells no rows apart. */
  private void writeKeys(JsonWriter json) throws IOException {
    for (Map.Entry<Structure, List<String>> table : scope.entrySet()) {
      List<String> key = table.getKey().keyNames();
      writeNames(
          json.name(job.fileName(table.getKey())),
          table.getValue().containsAll(key) ? key : List.of());
    }
    for (GeneratedKey key : keys) {
      writeNames(
          json.name(KeyFiles.fileName(key)), key.oldKey().stream().map(Column::name).toList());
    }
  }

  private static void writeReceipts(RunReport report, JsonWriter json) throws IOException {
    if (!report.receipts().isEmpty()) {
      json.name("delivered").beginArray();
      for (Destination.Receipt receipt : report.receipts()) {
        json.beginObject()
            .name("place")
            .value(receipt.place())
            .name("added")
            .value(receipt.added());
        json.name("updated")
            .value(receipt.updated())
            .name("present")
            .value(receipt.present())
            .name("readBack")
            .value(receipt.readBack())
            .endObject();
      }
      json.endArray();
    }
  }

  /** Files of other formats do not tell all that it takes to read them. */
  private void writeLayouts(JsonWriter json) throws IOException {
    if (!plain) {
      Gson gson = new Gson();
      json.name("layouts").beginObject();
      for (JobTable table : job.facts().tables()) {
        gson.getAdapter(FileLayout.class)
            .write(json.name(job.fileName(job.structure(table))), job.layout(table));
      }
      json.endObject();
    }
  }

  private static void writeNames(JsonWriter json, List<String> names) throws IOException {
    json.beginArray();
    for (String name : names) {
      json.value(name);
    }
    json.endArray();
  }

  private String manifest(RunReport report) {
    StringWriter text = new StringWriter();
    try (JsonWriter json = new JsonWriter(text)) {
      json.setIndent("  ");
      json.beginObject().name("format").value(FORMAT).name("job").value(report.job().name());
      if (report.trial().isTrial()) {
        json.name("trial").value(report.trial().describe());
      }
      json.name("tolerated").value(report.excesses().isEmpty()).name("parameters").beginObject();
      for (Map.Entry<String, String> parameter : report.parameters().entrySet()) {
        json.name(parameter.getKey()).value(parameter.getValue());
      }
      json.endObject().name("objects").beginObject();
      for (ObjectType type : report.objectTypes()) {
        json.name(type.name()).beginObject();
        for (Fate fate : Reconciliation.FATES) {
          json.name(fate.word()).value(report.tally().objects(type).of(fate));
        }
        json.endObject();
      }
      json.endObject().name("rows").beginObject();
      for (Structure structure : scope.keySet()) {
        json.name(job.fileName(structure)).value(report.tally().rows(structure));
      }
      json.endObject().name("keys").beginObject();
      writeKeys(json);
      json.endObject().name("events").beginArray();
      for (Map.Entry<Tally.Kind, Long> event : report.tally().events().entrySet()) {
        json.beginObject()
            .name("code")
            .value(event.getKey().code())
            .name("severity")
            .value(event.getKey().severity().word());
        json.name("impact")
            .value(event.getKey().impact())
            .name("count")
            .value(event.getValue())
            .endObject();
      }
      json.endArray();
      writeReceipts(report, json);
      writeLayouts(json);
      json.endObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}
