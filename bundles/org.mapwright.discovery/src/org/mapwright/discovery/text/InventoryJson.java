package org.mapwright.discovery.text;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;

/** Writes an inventory as JSON, under the names that the source has. */
public final class InventoryJson {
  /** How all results of discovery are written. */
  public static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().serializeNulls().create();

  private InventoryJson() {}

  public static String of(Inventory inventory) {
    JsonObject all = new JsonObject();
    all.add("structures", array(inventory.tables(), InventoryJson::table));
    addNotices(all, inventory.notices());
    return GSON.toJson(all) + "\n";
  }

  public static void addNotices(JsonObject result, List<Notice> notices) {
    result.add(
        "notRead",
        GSON.toJsonTree(notices.stream().filter(Notice::isGap).map(Notice::message).toList()));
    result.add(
        "notes",
        GSON.toJsonTree(
            notices.stream().filter(notice -> !notice.isGap()).map(Notice::message).toList()));
  }

  public static <T> JsonArray array(List<T> items, Function<T, JsonObject> write) {
    JsonArray array = new JsonArray();
    items.stream().map(write).forEach(array::add);
    return array;
  }

  private static JsonObject table(DiscoveredTable table) {
    JsonObject json = new JsonObject();
    json.addProperty("name", table.name());
    addText(
        json, "schema", table.origin() instanceof Origin.InDatabase place ? place.schema() : "");
    addText(json, "comment", table.comment());
    json.add("fields", array(table.columns(), InventoryJson::column));
    json.add("key", GSON.toJsonTree(table.key()));
    json.add("unique", GSON.toJsonTree(table.uniques()));
    json.add("references", array(table.foreignKeys(), InventoryJson::reference));
    return json;
  }

  public static JsonObject column(DiscoveredColumn column) {
    JsonObject json = new JsonObject();
    json.addProperty("name", column.name());
    json.addProperty("type", column.type().word());
    json.addProperty("nullable", column.type().isOptional());
    addText(json, "format", column.format());
    addText(json, "position", column.position());
    addText(json, "comment", column.comment());
    addText(json, "remark", column.remark());
    if (!column.allowed().isEmpty()) {
      json.add("allowed", GSON.toJsonTree(column.allowed()));
    }
    return json;
  }

  public static JsonObject reference(ForeignKey reference) {
    JsonObject json = new JsonObject();
    json.add("fields", GSON.toJsonTree(reference.columns()));
    json.addProperty("structure", reference.table());
    json.add("referenced", GSON.toJsonTree(reference.referenced()));
    return json;
  }

  private static void addText(JsonObject json, String name, String text) {
    if (!text.isEmpty()) {
      json.addProperty(name, text);
    }
  }
}
