package org.mapwright.project.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.gson.JsonParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Refusal;

/** Checks an evidence file. It needs neither the project nor the Portal. */
public final class Verification {
  private static final int LARGEST_ENTRY = 256 << 20;
  private static final List<String> FATES =
      List.of("delivered", "rejected", "filtered", "orphaned", "unreadable");

  private final ZipFile zip;
  private final List<Line> lines = new ArrayList<>();

  /** What became of one check. */
  public enum Outcome {
    OK,
    FAILED,
    /** Was not asked for, or is only for information. */
    NOTE
  }

  /** One check, in a sentence. */
  public record Line(Outcome outcome, String text) {}

  /**
   * What to check the evidence against; null leaves a check out.
   *
   * @param key the fingerprint of the key that must have signed it
   */
  public record Expected(@Nullable String key, @Nullable Path input, @Nullable Path output) {}

  private record Version(int format) {}

  private Verification(ZipFile zip) {
    this.zip = zip;
  }

  /**
   * The checks in the order in which they were made.
   *
   * @throws Refusal if the file is no evidence, or is of a newer format
   */
  public static List<Line> of(Path file, Expected expected) {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      Verification verification = new Verification(zip);
      verification.check(expected);
      return verification.lines;
    } catch (ZipException | JsonParseException e) {
      throw new Refusal(
          file
              + " is damaged, or is no evidence file: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
          e);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  private void check(Expected expected) throws IOException {
    Manifest manifest = manifest();
    note(
        "run "
            + manifest.run()
            + ", downloaded by "
            + manifest.madeBy()
            + " at "
            + manifest.made());
    signature(manifest, expected.key());
    entries(manifest);
    // What an altered file says of itself is worth nothing.
    if (lines.stream().anyMatch(line -> line.outcome == Outcome.FAILED)) {
      return;
    }
    reconciliation();
    files(Manifest.INPUTS, "input", expected.input(), "--in");
    files(Manifest.OUTPUTS, "output", expected.output(), "--out");
    SignOff[] signOffs = read(Manifest.SIGN_OFFS, SignOff[].class);
    for (SignOff it : signOffs) {
      note(it.who() + " (" + it.capacity() + ") " + it.verdict() + " at " + it.at());
    }
    if (signOffs.length == 0) {
      note("nobody has signed the run off");
    }
  }

  private Manifest manifest() throws IOException {
    // The version is read alone, as the rest of a newer manifest may have another shape.
    int format = read(Manifest.NAME, Version.class).format;
    if (format > Manifest.FORMAT) {
      throw new Refusal(zip.getName() + " has format " + format + "; use a newer Mapwright");
    }
    Manifest manifest = read(Manifest.NAME, Manifest.class);
    if (manifest.files() == null || manifest.key() == null) {
      throw new ZipException(Manifest.NAME + " is incomplete");
    }
    return manifest;
  }

  private void signature(Manifest manifest, @Nullable String key) throws IOException {
    String fingerprint = Signer.fingerprint(manifest.key());
    expect(
        Signer.signed(manifest.key(), bytes(Manifest.NAME), bytes(Manifest.SIGNATURE)),
        "the manifest is signed with the key " + fingerprint,
        "the manifest has been changed since it was signed");
    if (key == null) {
      note(
          "whose key that is was not checked; give the fingerprint that the Portal shows with --key");
    } else {
      expect(
          key.strip().equalsIgnoreCase(fingerprint),
          "that is the expected key",
          "the expected key is " + key);
    }
  }

  private void entries(Manifest manifest) throws IOException {
    List<String> faults = new ArrayList<>();
    Set<String> open = new HashSet<>(manifest.files().keySet());
    open.addAll(List.of(Manifest.NAME, Manifest.SIGNATURE));
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String sum = manifest.files().get(entry.getName());
      if (!entry.isDirectory() && !open.remove(entry.getName())) {
        faults.add(entry.getName() + " has been added");
      } else if (sum != null
          && !Hashing.sha256().hashBytes(bytes(entry.getName())).toString().equals(sum)) {
        faults.add(entry.getName() + " has been changed");
      }
    }
    new TreeSet<>(open).forEach(name -> faults.add(name + " has been removed"));
    report(faults, "all " + manifest.files().size() + " files are as the manifest lists them");
  }

  /** Adds the figures up again, and does not take the run's word for the differences. */
  private void reconciliation() throws IOException {
    List<String> faults = new ArrayList<>();
    List<NamedCsvRecord> fates = rows(Manifest.RECONCILIATION);
    for (NamedCsvRecord row : fates) {
      BigDecimal sum =
          FATES.stream()
              .map(fate -> new BigDecimal(row.getField(fate)))
              .reduce(BigDecimal.ZERO, BigDecimal::add);
      if (sum.compareTo(new BigDecimal(row.getField("read"))) != 0) {
        faults.add(
            row.getField("measure") + " of " + row.getField("table") + " does not reconcile");
      }
    }
    List<NamedCsvRecord> totals = rows(Manifest.TOTALS);
    for (NamedCsvRecord row : totals) {
      if (new BigDecimal(row.getField("source")).compareTo(new BigDecimal(row.getField("target")))
          != 0) {
        faults.add("the control total " + row.getField("total") + " differs");
      }
    }
    report(
        faults,
        "the reconciliation ("
            + fates.size()
            + " lines) and the control totals ("
            + totals.size()
            + ") add up");
  }

  private void files(String list, String kind, @Nullable Path folder, String option)
      throws IOException {
    if (folder == null) {
      note("the " + kind + " files were not compared; name their folder with " + option);
      return;
    }
    List<Manifest.Checksum> files =
        Stream.of(read(list, Manifest.Checksum[].class))
            .filter(Manifest.Checksum::inFolder)
            .toList();
    List<String> faults = new ArrayList<>();
    for (Manifest.Checksum it : files) {
      Path file = folder.resolve(it.name());
      if (!Files.isRegularFile(file)) {
        faults.add(file + " is missing");
      } else if (!Sha256.of(file).equals(it.sha256())) {
        faults.add(file + " is not the run's " + kind);
      }
    }
    report(faults, "the " + files.size() + " " + kind + " files in " + folder + " are the run's");
  }

  private List<NamedCsvRecord> rows(String name) throws IOException {
    return CsvReader.builder().ofNamedCsvRecord(new String(bytes(name), UTF_8)).stream().toList();
  }

  private <T> T read(String name, Class<T> type) throws IOException {
    return Optional.ofNullable(Manifest.GSON.fromJson(new String(bytes(name), UTF_8), type))
        .orElseThrow(() -> new ZipException(name + " is empty"));
  }

  private byte[] bytes(String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new ZipException("it has no " + name);
    }
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = in.readNBytes(LARGEST_ENTRY);
      if (in.read() >= 0) {
        throw new ZipException(name + " is larger than 256 MB, which is the limit");
      }
      return bytes;
    }
  }

  private void report(List<String> faults, String otherwise) {
    faults.forEach(fault -> lines.add(new Line(Outcome.FAILED, fault)));
    if (faults.isEmpty()) {
      lines.add(new Line(Outcome.OK, otherwise));
    }
  }

  private void expect(boolean holds, String yes, String no) {
    report(holds ? List.of() : List.of(no), yes);
  }

  private void note(String text) {
    lines.add(new Line(Outcome.NOTE, text));
  }
}
