package org.mapwright.tests.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Seeded damage to a file. A char of its texts stands for one byte. */
final class Damage {
  private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "1",
          "-1",
          "39",
          "255",
          "65536",
          "1048577",
          "999999999",
          "2147483647",
          "2147483648",
          "99999999999999999999",
          "1e999999999",
          "1E-999999999",
          "0.0");
  private static final List<String> JUNK =
      List.of(
          "\"",
          "'",
          "`",
          "(",
          ")",
          "{",
          "}",
          "[",
          "]",
          "<",
          ">",
          ",",
          ";",
          ".",
          ":",
          "/*",
          "--",
          "\\",
          "$",
          "&",
          "#",
          "@",
          "*",
          "-",
          " ",
          "\t",
          "\n",
          "\r",
          "\0",
          "\377",
          "\303",
          "\357\273\277",
          "\360\237\230\200");

  private final Random random;

  Damage(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** Mostly leaves a workbook's container whole, as its checksums would stop all at the door. */
  byte[] to(Path sound) throws IOException {
    String text = Files.readString(sound, ISO_8859_1);
    return text.startsWith("PK") && random.nextInt(8) > 0
        ? toAnEntry(sound)
        : to(text).getBytes(ISO_8859_1);
  }

  String to(String sound) {
    String text = sound;
    for (int left = 1 + random.nextInt(3); left > 0 && !text.isEmpty(); left--) {
      text = random.nextInt(3) == 0 ? toBytes(text) : toTokens(text);
    }
    return text;
  }

  private String toBytes(String text) {
    int at = random.nextInt(text.length());
    String head = text.substring(0, at);
    String span = text.substring(at, Math.min(text.length(), at + 1 + random.nextInt(60)));
    return switch (random.nextInt(7)) {
      case 4 -> head + pick(JUNK).repeat(5000) + text.substring(at);
      case 0 -> head;
      case 1 -> head + text.substring(at + span.length());
      case 2 -> head + span.repeat(random.nextInt(4) == 0 ? 300 : 1) + text.substring(at);
      case 3 -> head + (char) random.nextInt(256) + text.substring(at + 1);
      default -> head + pick(JUNK) + text.substring(at);
    };
  }

  private String toTokens(String text) {
    List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
    List<MatchResult> numbers =
        tokens.stream().filter(token -> token.group().matches("\\d+")).toList();
    if (tokens.isEmpty()) {
      return text;
    }
    boolean numeric = !numbers.isEmpty() && random.nextInt(3) == 0;
    MatchResult token = pick(numeric ? numbers : tokens);
    String other =
        numeric
            ? pick(NUMBERS)
            : pick(
                List.of(
                    "",
                    pick(tokens).group(),
                    pick(tokens).group(),
                    token.group() + " " + pick(tokens).group()));
    return text.substring(0, token.start()) + other + text.substring(token.end());
  }

  private byte[] toAnEntry(Path workbook) throws IOException {
    Map<String, String> entries = new TreeMap<>();
    try (ZipFile zip = new ZipFile(workbook.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        entries.put(
            entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1));
      }
    }
    String chosen =
        pick(
            entries.keySet().stream()
                .filter(name -> name.matches(".*(sheet|workbook|styles|Strings).*"))
                .toList());
    entries.put(chosen, to(entries.get(chosen)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue().getBytes(ISO_8859_1));
      }
    }
    return bytes.toByteArray();
  }

  <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
