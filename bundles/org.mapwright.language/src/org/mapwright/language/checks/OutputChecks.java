package org.mapwright.language.checks;

import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Outputs;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.model.Job;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.NamedFile;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TargetField;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.engine.OutputFormat.Form;
import org.mapwright.runtime.engine.OutputFormat.Option;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.DatePattern;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Spelling;

/** The files that a job names can be read, and those that it asks for can be written. */
public class OutputChecks extends Checks {
  private static final Pattern EXTENSION = Pattern.compile("(?i)([a-z0-9_]{1,16})(\\.gz)?");

  /** Mapwright would take a file with one of these for something else. */
  private static final Set<String> TAKEN =
      Set.of(
          "mw", "java", "class", "jar", "log", "gz", "zip", "xls", "xlsx", "xlsm", "xml",
          "parquet");

  private static final Set<String> JSON = Set.of("json", "jsonl", "ndjson");

  @Check
  public void aJobWritesToOnePlace(Job job) {
    boolean twice = count(job, Literals.JOB__OUTPUT_PLACE) > 1;
    if (twice || (Outputs.staysInRun(job) && job.getOutput() != null)) {
      refuse(
          job,
          Literals.JOB__OUTPUT_PLACE,
          "the output goes to a folder, or stays in the run",
          "keep one of the two; the archive has each run's files either way");
    }
  }

  @Check
  public void theOptionsOfAnOutputSuitItsFormat(Job job) {
    OutputFormat format = Outputs.format(job);
    boolean sound = true;
    for (Option option : Option.values()) {
      EAttribute feature = Outputs.feature(option);
      String help = format.has(option) ? remedy(format, option) : null;
      if (count(job, feature) > 1) {
        refuse(job, feature, "`" + option.word() + "` is given twice", "remove one");
      } else if (format.has(option) && !suits(format.form()).contains(option)) {
        refuse(
            job,
            feature,
            "`" + option.word() + "` means nothing for " + format.form().word(),
            "remove it, or choose another format");
      } else if (help != null) {
        refuse(job, feature, "this is no value for `" + option.word() + "` here", help);
        sound = false;
      }
    }
    if (sound && format.form().isFixed()) {
      requireWidths(job, format);
    }
  }

  private static int count(Job job, EAttribute feature) {
    return NodeModelUtils.findNodesForFeature(job, feature).size();
  }

  private static Set<Option> suits(Form form) {
    return switch (form) {
      case CSV -> EnumSet.allOf(Option.class);
      case FIXED, FIXED_BYTES ->
          EnumSet.complementOf(EnumSet.of(Option.SEPARATOR, Option.QUOTING, Option.HEADLESS));
      case JSONL ->
          Set.of(Option.FORMAT, Option.EXTENSION, Option.NEWLINE, Option.DATES, Option.TIMESTAMPS);
      case EXCEL, PARQUET, XML -> Set.of(Option.FORMAT);
    };
  }

  /** Null if the option's value is sound. */
  private static @Nullable String remedy(OutputFormat format, Option option) {
    String value = format.get(option);
    return switch (option) {
      case FORMAT, HEADLESS -> null;
      case SEPARATOR ->
          unless(
              value.matches(LayoutChecks.SEPARATOR),
              "write one ASCII character other than a quote, as in \";\" or \"\\t\"");
      case QUOTING -> oneOf(Outputs.words(OutputFormat.Quoting.values()), value);
      case NEWLINE ->
          unless(
              value.matches(format.form() == Form.FIXED_BYTES ? "lf|crlf|none" : "lf|crlf"),
              "choose lf or crlf; `fixed bytes` can also have none");
      case ENCODING -> encoding(format);
      case EXTENSION -> extension(format);
      case DECIMALS -> oneOf(Outputs.DECIMALS, value);
      case DATES, TIMESTAMPS -> pattern(value);
    };
  }

  private static @Nullable String oneOf(List<String> choices, String value) {
    return unless(choices.contains(value), "choose " + String.join(" or ", choices));
  }

  private static @Nullable String unless(boolean sound, String help) {
    return sound ? null : help;
  }

  private static @Nullable String encoding(OutputFormat format) {
    Charset charset;
    try {
      charset = format.charset();
    } catch (IllegalArgumentException unknown) {
      return "name an encoding such as \"windows-1252\" or \"UTF-8-BOM\""
          + Spelling.hint(format.get(Option.ENCODING), Charset.availableCharsets().keySet());
    }
    if (!charset.canEncode() || !charset.newEncoder().canEncode(" \r\n")) {
      return "choose an encoding that text files can be written in";
    }
    return unless(
        format.form() != Form.FIXED_BYTES || " ".getBytes(charset).length == 1,
        "bytes cannot be counted in it; write `fixed` without `bytes`");
  }

  private static @Nullable String extension(OutputFormat format) {
    Matcher parts = EXTENSION.matcher(format.extension());
    if (!parts.matches()) {
      return "write letters and digits, as in \"txt\"; \"txt.gz\" packs the files";
    }
    String plain = parts.group(1).toLowerCase(Locale.ROOT);
    return unless(
        !TAKEN.contains(plain) && (format.form() == Form.JSONL || !JSON.contains(plain)),
        "that promises another kind of file; choose the format after `output`, as in `output excel`");
  }

  private static @Nullable String pattern(String pattern) {
    if (pattern.equals(Format.SAP_DATE)) {
      return "write \"yyyyMMdd\" or \"dd.MM.yyyy\"";
    }
    try {
      Format.of(Kind.TIMESTAMP, pattern);
      DatePattern.printer(pattern);
      return null;
    } catch (IllegalArgumentException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private void requireWidths(Job job, OutputFormat format) {
    for (Structure table : Outputs.tables(job)) {
      List<TargetField> open =
          table.getFields().stream()
              .filter(
                  field ->
                      field.getWidth() == null
                          && DeclaredTypes.of(field.getType()) instanceof Type.Scalar type
                          && format.widthOf(type.data()) == DataType.ANY)
              .toList();
      if (!open.isEmpty()) {
        refuse(
            job,
            Literals.JOB__OUTPUT_FORMAT,
            "nothing tells the width of " + names(open) + " in " + table.getName(),
            "give each a size, as in text(20), or end it with `width 20`");
      }
    }
  }

  @Check
  public void aWidthCanBeWritten(TargetField field) {
    if (field.getWidth() != null && !field.getWidth().getText().matches("0*[1-9]\\d{0,5}")) {
      report(Code.LIMIT, "this is no width", "write a number from 1 to 999999", field.getWidth());
    }
  }

  @Check
  public void aNamedFileIsForATableOfFiles(NamedFile file) {
    if (!Models.resolved(file.getTable()) || file.getPath() == null) {
      return;
    }
    String name = file.getTable().getName();
    List<NamedFile> all = ((Job) file.eContainer()).getFiles();
    if (!(file.getTable() instanceof Table table)
        || table.getDatabase() != null
        || table.getDescriptors() != null) {
      report(
          Code.INVALID_JOB,
          name + " does not read files of its own",
          "name a table that has no `in` and no `descriptors`",
          file);
    } else if (file.getPath().isBlank() || file.getPath().indexOf(0) >= 0) {
      report(Code.INVALID_JOB, "this is no file's name", "name a file of the input folder", file);
    } else if (all.subList(0, all.indexOf(file)).stream().anyMatch(it -> it.getTable() == table)) {
      report(
          Code.INVALID_JOB,
          "the file of " + name + " is given twice",
          "remove one; a name with * stands for several files",
          file);
    }
  }

  private void refuse(Job job, EAttribute feature, String message, String help) {
    report(new Problem(Code.INVALID_JOB, message, help, job, feature));
  }
}
