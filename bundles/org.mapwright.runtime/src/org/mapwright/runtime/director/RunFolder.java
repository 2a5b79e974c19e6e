package org.mapwright.runtime.director;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.GeneratedKey;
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
  private final List<Structure> structures;
  private final List<GeneratedKey> keys;

  RunFolder(OutputFolder folder, List<Structure> structures, List<GeneratedKey> keys) {
    this.folder = folder;
    this.structures = structures;
    this.keys = keys;
    folder.claim(structures.stream().map(RunFolder::fileName).toList());
    folder.claim(keys.stream().map(KeyFiles::fileName).toList());
    folder.claim(List.of(EVENTS, RECONCILIATION, TOTALS, LOG, MANIFEST));
  }

  public static String fileName(Structure structure) {
    return structure.name() + ".csv";
  }

  Sink newSink() {
    List<OutputFile> files = new ArrayList<>();
    structures.forEach(structure -> files.add(start(fileName(structure), structure.fieldNames())));
    files.add(start(EVENTS, EventRecord.HEADER));
    return new Sink() {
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
      }
    };
  }

  private OutputFile start(String name, List<String> header) {
    OutputFile file = folder.open(name);
    file.append(new CsvBuffer(0).row(header).bytes());
    return file;
  }

  void finish(RunReport report, Environment environment) {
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
  Map<String, Fingerprint> setAside(RunReport report) {
    report.reconciliation().writeFates(folder.stage(RECONCILIATION));
    report.reconciliation().writeTotals(folder.stage(TOTALS));
    return folder.setAside(List.of(EVENTS, RECONCILIATION, TOTALS));
  }

  private String manifest(RunReport report) {
    StringWriter text = new StringWriter();
    try (JsonWriter json = new JsonWriter(text)) {
      json.setIndent("  ");
      json.beginObject().name("format").value(FORMAT).name("job").value(report.job().name());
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
      for (Structure structure : structures) {
        json.name(fileName(structure)).value(report.tally().rows(structure));
      }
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
      json.endArray().endObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}
