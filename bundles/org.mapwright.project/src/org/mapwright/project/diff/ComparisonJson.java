package org.mapwright.project.diff;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.Locale;
import java.util.Map;

/** A comparison for programs: the records as they are, with a format version. */
final class ComparisonJson {
  private static final int FORMAT = 1;

  private ComparisonJson() {}

  static String of(Comparison comparison) {
    JsonSerializer<TableDifference.Presence> presence =
        (value, type, context) -> new JsonPrimitive(value.name().toLowerCase(Locale.ROOT));
    Gson gson =
        new GsonBuilder()
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .registerTypeAdapter(TableDifference.Presence.class, presence)
            .create();
    JsonObject json = new JsonObject();
    json.addProperty("format", FORMAT);
    json.addProperty("differs", comparison.differs());
    for (Map.Entry<String, JsonElement> member :
        gson.toJsonTree(comparison).getAsJsonObject().entrySet()) {
      json.add(member.getKey(), member.getValue());
    }
    return gson.toJson(json) + "\n";
  }
}
