package org.mapwright.project.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.mapwright.connectors.report.Html;
import org.mapwright.connectors.report.Page;
import org.mapwright.project.Project;
import org.mapwright.project.Specifications;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.InputChecksum;
import org.mapwright.project.runs.RunRecord;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** All that an auditor needs of one run, as a ZIP file. It has no source or target rows. */
public final class Evidence {
  private static final List<String> REPORTS =
      List.of(Manifest.RECONCILIATION, Manifest.TOTALS, "run.json", "run.log");

  private final ArchivedRun run;
  private final Map<String, byte[]> entries = new TreeMap<>();

  /**
   * Gathers the entries.
   *
   * @throws Refusal if the run wrote no output, or its archived files have been changed
   */
  public Evidence(ArchivedRun run, List<SignOff> signOffs) {
    this.run = run;
    if (!run.status().hasOutput()) {
      throw new Refusal(
          "there is evidence only of a run that wrote its output; this one: "
              + run.status().words());
    }
    List<String> changed = run.changedFiles();
    if (!changed.isEmpty()) {
      throw new Refusal(
          "these files are no longer as the run wrote them: " + String.join(", ", changed));
    }
    List<Manifest.Checksum> inputs = run.record().inputs().stream().map(this::input).toList();
    List<Manifest.Checksum> outputs = new ArrayList<>();
    try {
      for (Map.Entry<String, Path> file : run.definitionFiles().entrySet()) {
        entries.put("definition/" + file.getKey(), Files.readAllBytes(file.getValue()));
      }
      for (String report : REPORTS) {
        entries.put(report, Files.readAllBytes(run.output().resolve(report)));
      }
      for (RunRecord.KeptFile file : run.record().files()) {
        outputs.add(
            new Manifest.Checksum(
                file.name(), true, file.size(), Sha256.of(run.output().resolve(file.name()))));
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read " + run.folder(), e);
    }
    entries.put(
        "specification.html", Specifications.of(new Project(run.maps())).html().getBytes(UTF_8));
    entries.put("parameters.json", json(run.record().parameters()));
    entries.put(Manifest.INPUTS, json(inputs));
    entries.put(Manifest.OUTPUTS, json(outputs));
    entries.put(Manifest.SIGN_OFFS, json(signOffs));
    entries.put("index.html", cover(inputs, outputs, signOffs).getBytes(UTF_8));
  }

  private Manifest.Checksum input(InputChecksum input) {
    return new Manifest.Checksum(
        run.nameOf(input),
        Path.of(input.path()).startsWith(run.record().input()),
        input.size(),
        input.sha256());
  }

  private static byte[] json(Object value) {
    return (Manifest.GSON.toJson(value) + "\n").getBytes(UTF_8);
  }

  private String cover(
      List<Manifest.Checksum> inputs, List<Manifest.Checksum> outputs, List<SignOff> signOffs) {
    return Page.of(
        "Evidence of a run",
        run.id(),
        Html.table(
            List.of("Job", "Started", "By", "Result"),
            Stream.of(
                List.of(
                    run.job(),
                    run.record().started(),
                    run.record().startedBy(),
                    run.status().words()
                        + (run.isTrial() ? "; a trial on " + run.record().trial() : "")))),
        Html.tag(
            "p",
            Html.tag("a", "The specification").with("href", "specification.html"),
            " says what the maps of this run do. ",
            Html.tag("code", "mapwright verify"),
            " checks this file."),
        Html.tag("h2", "Sign-offs"),
        Html.table(
            List.of("Who", "For", "When", "Verdict", "Remark"),
            signOffs.stream()
                .map(it -> List.of(it.who(), it.capacity(), it.at(), it.verdict(), it.remark()))),
        Html.tag("h2", "Result and reconciliation"),
        Html.tag("pre", new String(requireNonNull(entries.get("run.log")), UTF_8)),
        Html.tag("h2", "Parameters"),
        Html.table(
            List.of("Name", "Value"),
            run.record().parameters().entrySet().stream()
                .map(it -> List.of(it.getKey(), Values.text(it.getValue())))),
        Html.tag("h2", "Files read"),
        checksums(inputs),
        Html.tag("h2", "Files written"),
        checksums(outputs));
  }

  private static Html checksums(List<Manifest.Checksum> files) {
    return Html.table(
        List.of("File", "Bytes", "SHA-256"),
        files.stream().map(it -> List.of(it.name(), it.size(), Html.tag("code", it.sha256()))));
  }

  /** Leaves the stream open. */
  public void writeTo(OutputStream out, Signer signer, String madeBy, Instant now)
      throws IOException {
    Map<String, String> sums = new TreeMap<>();
    entries.forEach((name, bytes) -> sums.put(name, Hashing.sha256().hashBytes(bytes).toString()));
    byte[] manifest =
        json(
            new Manifest(
                Manifest.FORMAT,
                run.id(),
                run.job(),
                now.toString(),
                madeBy,
                signer.publicKey(),
                sums));
    Map<String, byte[]> all = new TreeMap<>(entries);
    all.put(Manifest.NAME, manifest);
    all.put(Manifest.SIGNATURE, signer.sign(manifest));
    ZipOutputStream zip = new ZipOutputStream(out);
    for (Map.Entry<String, byte[]> entry : all.entrySet()) {
      zip.putNextEntry(new ZipEntry(entry.getKey()));
      zip.write(entry.getValue());
    }
    zip.finish();
  }
}
