package org.mapwright.runtime.director;

import java.nio.file.Path;
import java.util.function.Function;
import org.mapwright.runtime.delivery.Destination;
import org.mapwright.runtime.source.DatabaseTables;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.TableFiles;

/** The libraries that a run reads files and joins rows with. */
public record Connectors(
    TableFiles tables,
    ExportDatabase.Factory databases,
    ExportDatabase.Server servers,
    Function<Path, DatabaseTables> databaseTables,
    Destination.Factory destinations) {}
