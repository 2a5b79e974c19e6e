package org.mapwright.discovery.report;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.profile.ColumnProfile;
import org.mapwright.discovery.profile.Link;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.discovery.profile.Share;
import org.mapwright.discovery.profile.TableProfile;
import org.mapwright.discovery.text.InventoryJson;
import org.mapwright.discovery.values.Histogram;
import org.mapwright.runtime.value.Values;

/** A profile for programs. */
public final class ProfileJson {
  private static final int LISTED = 20;

  private ProfileJson() {}

  public static String of(Profile profile) {
    JsonObject json = new JsonObject();
    json.add("tables", InventoryJson.array(profile.tables(), ProfileJson::table));
    json.add("references", InventoryJson.array(profile.links(), ProfileJson::link));
    json.addProperty("hiddenBelow", profile.fewest());
    InventoryJson.addNotices(json, profile.notices());
    return InventoryJson.GSON.toJson(json) + "\n";
  }

  private static JsonObject table(TableProfile table) {
    JsonObject json = new JsonObject();
    json.addProperty("name", table.table().name());
    json.addProperty("rows", table.rows());
    json.addProperty("unreadable", table.unreadable());
    json.add("candidateKeys", InventoryJson.GSON.toJsonTree(table.keys()));
    json.add("columns", InventoryJson.array(table.columns(), ProfileJson::column));
    return json;
  }

  private static JsonObject column(ColumnProfile column) {
    JsonObject json = InventoryJson.column(column.column());
    ColumnProfile.Counts counts = column.counts();
    json.addProperty("values", counts.values());
    json.addProperty("nulls", counts.nulls());
    json.addProperty("blanks", counts.blanks());
    json.addProperty("distinct", counts.distinct());
    json.addProperty("distinctIsExact", counts.isExact());
    json.addProperty("unique", counts.isUnique());
    json.addProperty("minLength", column.shortest());
    json.addProperty("maxLength", column.longest());
    ColumnProfile.Range range = column.range();
    json.add("min", value(range == null ? null : range.least()));
    json.add("max", value(range == null ? null : range.greatest()));
    json.add("sum", value(range == null ? null : range.sum()));
    json.add("mean", value(column.mean()));
    json.add("frequent", shares("value", column.frequent()));
    json.addProperty("frequentIsExact", column.countsAreExact());
    json.add("misfits", InventoryJson.GSON.toJsonTree(column.misfits()));
    json.add("patterns", shares("pattern", column.patterns()));
    json.add("histogram", InventoryJson.array(column.bars(), bar -> bar(column, bar)));
    return json;
  }

  /** A number keeps its digits, and gets no exponent. */
  static JsonElement value(@Nullable Object value) {
    if (value instanceof Number || value instanceof Boolean) {
      return JsonParser.parseString(Values.text(value));
    }
    return value == null ? JsonNull.INSTANCE : new JsonPrimitive(Values.text(value));
  }

  private static JsonElement shares(String label, List<Share> shares) {
    return InventoryJson.array(
        shares.stream().limit(LISTED).toList(),
        share -> {
          JsonObject json = new JsonObject();
          json.addProperty(label, share.value());
          json.addProperty("count", share.count());
          return json;
        });
  }

  private static JsonObject bar(ColumnProfile column, Histogram.Bar bar) {
    JsonObject json = new JsonObject();
    json.add("from", value(Wording.edge(column, bar.from())));
    json.add("below", value(Wording.edge(column, bar.to())));
    json.addProperty("count", bar.count());
    return json;
  }

  private static JsonObject link(Link link) {
    JsonObject json = new JsonObject();
    json.addProperty("table", link.table());
    json.addProperty("column", link.column());
    json.addProperty("referencedTable", link.target());
    json.addProperty("referencedColumn", link.targetColumn());
    json.addProperty("valuesNotFound", link.missing());
    json.addProperty("isExact", link.isExact());
    return json;
  }
}
