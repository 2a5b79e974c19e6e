package org.mapwright.language.ide.jobs;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;

/**
 * How a form asks for a clause of a job.
 *
 * @param fallback what holds if it is left empty; may be empty
 * @param advice whole sentences; may be empty
 */
public record Question(String label, String fallback, String advice) {
  private static final Map<JobClause, Question> ALL = new EnumMap<>(JobClause.class);

  static {
    // The clause | label | fallback | advice
    """
    DESCRIPTION|Description||What the job is for.
    TAGS|Tags||With commas between them.
    TARGET|Target Map|that of the Source Maps|
    RUN|Source Maps||
    TABLES|Target tables|all|
    FIELDS|Fields by status|all|
    INPUT|Input folder|in|Its files are matched to the tables at each run.
    OUTPUT|Output folder|out|Each run is also kept in the archive.
    PLACE|Or no folder||The files then stay in the archived run.
    FORMAT|Format|csv|
    SEPARATOR|Separator|a comma|For csv: one character, or the word tab.
    QUOTING|Quoting|minimal|For csv.
    HEADLESS|Header|there is one|For csv.
    ENCODING|Encoding|UTF-8|For csv and fixed, such as windows-1252 or UTF-8-BOM. A character that it lacks rejects its object.
    EXTENSION|Extension|that of the format|For text files, such as txt or csv.gz.
    NEWLINE|Line ends|lf|For text files.
    DATES|Dates|yyyy-MM-dd|For text files.
    TIMESTAMPS|Timestamps|yyyy-MM-ddTHH:mm:ss|For text files.
    DECIMALS|Decimals|0.00|For csv and fixed.
    KEYS|Generated keys|keys|
    AFTER|Runs after|the job that writes the input folder|In a chain, these jobs come first.
    LANGUAGE|Language of messages|en|For events.csv, such as de.
    TOLERATE|Tolerated rejections, in percent|none|
    KEEP|Runs to keep in the archive|all|Older runs are removed for good.
    """
        .lines()
        .map(line -> line.split("\\|", -1))
        .forEach(row -> ALL.put(JobClause.valueOf(row[0]), new Question(row[1], row[2], row[3])));
  }

  public static Question of(JobClause clause) {
    return requireNonNull(ALL.get(clause));
  }

  /** All that there is to say. */
  public String hint() {
    return (advice + " " + byDefault()).strip();
  }

  /** For where there is room for a few words. */
  public String shortHint() {
    return fallback.isEmpty() ? advice : byDefault();
  }

  private String byDefault() {
    return fallback.isEmpty() ? "" : "By default, " + fallback + ".";
  }
}
