package org.mapwright.project.runs;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import org.mapwright.runtime.wording.TextTable;

/** The ways to print runs of the archive. */
public enum RunsFormat {
  TEXT,
  JSON;

  /** A line for each run. */
  public String list(List<ArchivedRun> runs) {
    if (this == JSON) {
      JsonObject json = new JsonObject();
      json.addProperty("format", RunRecord.FORMAT);
      json.add("runs", StoredJson.GSON.toJsonTree(runs.stream().map(RunsFormat::json).toList()));
      return StoredJson.GSON.toJson(json) + "\n";
    }
    TextTable table =
        new TextTable(3, "Run", "job", "status", "rows", "rejected", "events", "took");
    for (ArchivedRun run : runs) {
      Optional<RunResult> result = run.result();
      table.add(
          run.id(),
          run.job(),
          run.standing(),
          result.<Object>map(RunResult::rowCount).orElse(""),
          result.<Object>map(it -> it.count("rejected")).orElse(""),
          result.<Object>map(RunResult::eventCount).orElse(""),
          run.took());
    }
    return runs.isEmpty() ? "No runs yet.\n" : table.text();
  }

  /** All of one run. */
  public String show(ArchivedRun run) {
    if (this == JSON) {
      return StoredJson.GSON.toJson(json(run)) + "\n";
    }
    RunRecord record = run.record();
    TextTable head = new TextTable(2, "Run", run.id());
    head.add("Job", run.job());
    head.add("Status", run.standing());
    record.message().lines().forEach(line -> head.add("", line));
    if (run.isTrial()) {
      head.add("Trial", record.trial());
    }
    head.add("Started", record.started() + " by " + record.startedBy());
    head.add("Took", run.took());
    head.add("Definition", run.definition());
    head.add("Files", run.output());
    TextTable parameters = new TextTable(2, "Parameter", "value");
    record.parameters().forEach((name, value) -> parameters.add(name, value));
    TextTable inputs = new TextTable(2, "Input", "SHA-256", "bytes");
    record.inputs().forEach(input -> inputs.add(input.path(), input.sha256(), input.size()));
    List<String> changed = run.changedFiles();
    TextTable files = new TextTable(2, "File", "", "bytes");
    record
        .files()
        .forEach(
            file ->
                files.add(
                    file.name(),
                    changed.contains(file.name()) ? "CHANGED since the run" : "",
                    file.size()));
    return head.text() + parameters.section() + inputs.section() + files.section();
  }

  private static JsonObject json(ArchivedRun run) {
    JsonObject json = StoredJson.GSON.toJsonTree(run.record()).getAsJsonObject();
    json.addProperty("id", run.id());
    json.addProperty("folder", run.folder().toString());
    json.addProperty("status", run.status().name());
    run.progress().ifPresent(step -> json.add("progress", StoredJson.GSON.toJsonTree(step)));
    run.result().ifPresent(result -> json.add("result", StoredJson.GSON.toJsonTree(result)));
    return json;
  }
}
