package org.mapwright.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileTables;
import org.mapwright.runtime.cluster.Assignment;
import org.mapwright.runtime.cluster.Cluster;
import org.mapwright.runtime.cluster.Task;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Parcel;
import org.mapwright.runtime.value.Refusal;
import scala.Tuple2;

/**
 * A flow is an RDD of parcels, and a delivery a shuffle. So Spark computes again what it loses with
 * an executor.
 */
final class SparkCluster implements Cluster {
  /** What the generated SQL means by its words, whatever the cluster's defaults are. */
  private static final Map<String, String> MEANING =
      Map.ofEntries(
          Map.entry("spark.sql.ansi.enabled", "true"),
          Map.entry("spark.sql.caseSensitive", "true"),
          Map.entry("spark.sql.datetime.java8API.enabled", "true"),
          Map.entry("spark.sql.decimalOperations.allowPrecisionLoss", "false"),
          Map.entry("spark.sql.groupByAliases", "false"),
          Map.entry("spark.sql.groupByOrdinal", "false"),
          Map.entry("spark.sql.parser.escapedStringLiterals", "false"),
          Map.entry("spark.sql.session.timeZone", "UTC"),
          Map.entry("spark.sql.variable.substitute", "false"),
          // A broadcast goes through the driver.
          Map.entry("spark.sql.autoBroadcastJoinThreshold", "-1"));

  private static final String PARTITIONS = "spark.sql.shuffle.partitions";

  private final Assignment assignment;
  private final SparkSession spark;
  private final JavaSparkContext context;

  SparkCluster(Assignment assignment) {
    this.assignment = assignment;
    this.spark = start("Mapwright " + assignment.job());
    this.context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    MEANING.forEach((key, value) -> spark.conf().set(key, value));
    SqlFunctions.register(spark.udf());
  }

  private static SparkSession start(String name) {
    try {
      return SparkSession.builder().appName(name).getOrCreate();
    } catch (RuntimeException e) {
      throw new Refusal(
          "Spark cannot start: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse("")
              + "\nthe setting spark.log.level=WARN shows its log",
          e);
    }
  }

  private record Parcels(JavaRDD<Parcel> rdd, Assignment assignment) implements Flow {
    @Override
    public Flow each(Step<Iterator<Parcel>> step) {
      return sent(rdd, assignment, step);
    }

    @Override
    public List<Serializable> run() {
      return rdd
          .persist(StorageLevel.DISK_ONLY())
          .filter(parcel -> parcel.channel() == Parcel.DRIVER)
          .collect()
          .stream()
          .sorted(Comparator.comparingLong(Parcel::order))
          .map(Parcel::content)
          .toList();
    }
  }

  private static <T> Flow sent(JavaRDD<T> input, Assignment assignment, Step<Iterator<T>> step) {
    return new Parcels(
        input.mapPartitionsWithIndex(
            (number, elements) -> {
              Task task = begin(assignment, number);
              step.run(task, elements);
              return task.parcels();
            },
            false),
        assignment);
  }

  /** It ends with Spark's task. */
  static Task begin(Assignment assignment, int number) {
    Task task = new Task(assignment, number, new FileTables());
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> task.close());
    return task;
  }

  @Override
  @SuppressWarnings("unchecked")
  public Flow deliver(List<Flow> flows, int channel, int tasks) {
    if (flows.isEmpty()) {
      return new Parcels(context.parallelize(List.<Parcel>of(), Math.max(1, tasks)), assignment);
    }
    JavaRDD<Parcel> all =
        context.union(
            (JavaRDD<Parcel>[])
                flows.stream().map(flow -> ((Parcels) flow).rdd).toArray(JavaRDD[]::new));
    return new Parcels(
        all.filter(parcel -> parcel.channel() == channel)
            .mapToPair(parcel -> new Tuple2<>(parcel.address(), parcel))
            .partitionBy(new HashPartitioner(tasks))
            .values(),
        assignment);
  }

  @Override
  public void define(
      ExportEngine map, Map<StagedRows, Shards> tables, Map<String, @Nullable String> parameters) {
    int shards = tables.values().stream().mapToInt(Shards::count).max().orElse(1);
    if (!context.getConf().contains(PARTITIONS)) {
      spark.conf().set(PARTITIONS, Math.max(shards, context.defaultParallelism()));
    }
    tables.forEach(
        (table, rows) ->
            spark
                .baseRelationToDataFrame(new StagedRelation(spark, assignment, table, rows))
                .createOrReplaceTempView(name(map, table.source().name())));
    parameters.forEach(
        (parameter, value) -> {
          spark.sql("DECLARE OR REPLACE VARIABLE " + name(map, "$" + parameter) + " STRING");
          if (value != null) {
            spark.sql(
                "SET VARIABLE "
                    + name(map, "$" + parameter)
                    + " = CAST(X'"
                    + HexFormat.of().formatHex(value.getBytes(UTF_8))
                    + "' AS STRING)");
          }
        });
    Stream.of(script(map).strip().split(";\\r?\\n")).forEach(spark::sql);
  }

  private static String script(ExportEngine map) {
    String home = map.getClass().getPackageName();
    String path = "/sql/spark/" + home.substring(home.indexOf('.') + 1) + ".sql";
    try (InputStream in = requireNonNull(map.getClass().getResourceAsStream(path), path)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
  }

  private static String name(ExportEngine map, String relation) {
    return '`' + (map.name() + "$" + relation).replace("`", "``") + '`';
  }

  @Override
  public Flow query(
      ExportEngine map, String relation, boolean ordered, Step<ExportDatabase.Cursor> step) {
    Dataset<Row> rows =
        spark.sql("SELECT * FROM " + name(map, relation) + (ordered ? " ORDER BY `$row`" : ""));
    return sent(
        rows.queryExecution().toRdd().toJavaRDD(),
        assignment,
        (task, part) -> step.run(task, new RowCursor(part)));
  }

  private static final class RowCursor implements ExportDatabase.Cursor {
    private final Iterator<InternalRow> rows;
    private InternalRow row = InternalRow.empty();

    RowCursor(Iterator<InternalRow> rows) {
      this.rows = rows;
    }

    @Override
    public boolean next() {
      boolean more = rows.hasNext();
      row = more ? rows.next() : row;
      return more;
    }

    @Override
    public int number(int column) {
      return row.isNullAt(column) ? 0 : row.getInt(column);
    }

    @Override
    public @Nullable String text(int column) {
      return row.isNullAt(column) ? null : row.getUTF8String(column).toString();
    }

    @Override
    public void close() {
      // Spark frees the rows with its task.
    }
  }
}
