package org.mapwright.runtime.engine;

import java.util.List;

/**
 * What a job says, and what follows from its maps, beside what it runs.
 *
 * @param digest changes whenever the text of the job or of one of its maps does
 * @param after the jobs whose output it needs
 * @param usesDatabase whether it reads or writes a database, or delivers to Java
 * @param keep how many of its runs the archive keeps; 0 for all
 * @param staysInRun whether its files stay in its archived run, and go to no folder
 * @param translations the files of its translation value sets, from the project's folder
 * @param files what it gives some tables to read
 * @param tables the target tables in its scope
 */
public record JobFacts(
    String description,
    List<String> tags,
    String digest,
    List<String> after,
    boolean usesDatabase,
    int keep,
    boolean staysInRun,
    List<String> translations,
    List<JobFile> files,
    List<JobTable> tables) {}
