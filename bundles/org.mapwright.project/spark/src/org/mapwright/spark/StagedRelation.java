package org.mapwright.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.PrunedScan;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.cluster.Assignment;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.source.DatabaseRow;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/**
 * A staged table in Spark SQL: its columns, then {@code $row} and its faults. Only the columns that
 * a query names are converted.
 */
final class StagedRelation extends BaseRelation implements PrunedScan {
  private final SparkSession spark;
  private final Assignment assignment;
  private final Shards shards;
  private final StructType schema;

  StagedRelation(SparkSession spark, Assignment assignment, StagedRows table, Shards shards) {
    this.spark = spark;
    this.assignment = assignment;
    this.shards = shards;
    List<StructField> fields = new ArrayList<>();
    table
        .source()
        .columns()
        .forEach(
            column ->
                fields.add(DataTypes.createStructField(column.name(), type(column.type()), true)));
    fields.add(DataTypes.createStructField("$row", DataTypes.IntegerType, false));
    IntStream.range(0, new DatabaseRow(table).readings())
        .forEach(
            reading ->
                fields.add(
                    DataTypes.createStructField(
                        DatabaseRow.faultColumn(reading), DataTypes.StringType, true)));
    this.schema = DataTypes.createStructType(fields);
  }

  private static org.apache.spark.sql.types.DataType type(DataType type) {
    return switch (type.kind()) {
      case TEXT -> DataTypes.StringType;
      case INTEGER -> DataTypes.LongType;
      // The model checks keep a decimal of no declared size out of all queries.
      case DECIMAL ->
          type.size() == DataType.ANY
              ? DataTypes.createDecimalType()
              : DataTypes.createDecimalType(type.size(), type.scale());
      case DATE -> DataTypes.DateType;
      case TIMESTAMP -> DataTypes.TimestampNTZType;
      case BOOLEAN -> DataTypes.BooleanType;
    };
  }

  @Override
  public SQLContext sqlContext() {
    return spark.sqlContext();
  }

  @Override
  public StructType schema() {
    return schema;
  }

  @Override
  public RDD<Row> buildScan(String[] names) {
    int[] wanted = Stream.of(names).mapToInt(schema::fieldIndex).toArray();
    return scan(
        JavaSparkContext.fromSparkContext(spark.sparkContext()), assignment, shards, wanted);
  }

  private static RDD<Row> scan(
      JavaSparkContext context, Assignment assignment, Shards shards, int[] wanted) {
    return context
        .parallelize(List.<Row>of(), shards.count())
        .mapPartitionsWithIndex(
            (number, none) -> rows(SparkCluster.begin(assignment, number).open(shards), wanted),
            false)
        .rdd();
  }

  private static Iterator<Row> rows(StagedRows table, int[] wanted) {
    DatabaseRow row = new DatabaseRow(table);
    List<Column> columns = table.source().columns();
    Bytes buffer = new Bytes(0);
    return IntStream.range(0, table.spool().blocks())
        .boxed()
        .<Row>mapMulti(
            (block, out) -> {
              row.cells().over(table.spool().read(block, buffer));
              while (row.advance()) {
                Object[] values = new Object[wanted.length];
                for (int i = 0; i < wanted.length; i++) {
                  values[i] = value(row, columns, wanted[i]);
                }
                out.accept(RowFactory.create(values));
              }
            })
        .iterator();
  }

  private static @Nullable Object value(DatabaseRow row, List<Column> columns, int column) {
    if (column == columns.size()) {
      return row.cells().number();
    }
    if (column > columns.size()) {
      return row.fault(column - columns.size() - 1);
    }
    return columns.get(column).type().kind() == Kind.TEXT
        ? row.cells().text(column)
        : row.value(column);
  }
}
