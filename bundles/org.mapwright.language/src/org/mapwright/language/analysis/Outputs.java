package org.mapwright.language.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.mapwright.model.Job;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Structure;
import org.mapwright.model.TableMapping;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.engine.OutputFormat.Option;

/** What a job says of the files that it writes. */
public final class Outputs {
  /** The patterns that decimals can be written in. */
  public static final List<String> DECIMALS = List.of("0.00", "0,00");

  private Outputs() {}

  /** How a job names the choices of an option. */
  public static List<String> words(Enum<?>[] choices) {
    return Stream.of(choices).map(choice -> choice.name().toLowerCase(Locale.ROOT)).toList();
  }

  public static EAttribute feature(Option option) {
    return switch (option) {
      case FORMAT -> Literals.JOB__OUTPUT_FORMAT;
      case SEPARATOR -> Literals.JOB__SEPARATOR;
      case QUOTING -> Literals.JOB__QUOTING;
      case ENCODING -> Literals.JOB__ENCODING;
      case EXTENSION -> Literals.JOB__EXTENSION;
      case NEWLINE -> Literals.JOB__NEWLINE;
      case HEADLESS -> Literals.JOB__HEADER;
      case DATES -> Literals.JOB__DATES;
      case TIMESTAMPS -> Literals.JOB__TIMESTAMPS;
      case DECIMALS -> Literals.JOB__DECIMALS;
    };
  }

  public static OutputFormat format(Job job) {
    Map<String, String> options = new HashMap<>();
    for (Option option : Option.values()) {
      if (job.eGet(feature(option)) instanceof String value) {
        options.put(option.word(), value);
      }
    }
    return new OutputFormat(options);
  }

  /** Whether the job's files stay in its archived run, and go to no folder. */
  public static boolean staysInRun(Job job) {
    return job.getOutputPlace() != null;
  }

  /** The target tables that the job writes, as they are declared. */
  public static List<Structure> tables(Job job) {
    WholeMap target = Analysis.of(job).jobs().target(job);
    Stream<Structure> all =
        job.getMappings().isEmpty()
            ? Stream.ofNullable(target).flatMap(map -> map.all(Structure.class).stream())
            : job.getMappings().stream().map(TableMapping::getStructure).filter(Models::resolved);
    return all.filter(table -> Jobs.takes(job, table)).distinct().toList();
  }
}
