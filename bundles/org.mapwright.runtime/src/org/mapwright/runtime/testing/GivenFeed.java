package org.mapwright.runtime.testing;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.MapTest;
import org.mapwright.runtime.source.Feed;

/** The objects that a test gives, in place of a Source Map's. */
record GivenFeed(List<MapTest.Given> roots) implements Feed {
  @Override
  public int batches() {
    return 1;
  }

  @Override
  public IntFunction<Batch> loader(Context context) {
    return batch ->
        new Batch() {
          @Override
          public int size() {
            return roots.size();
          }

          @Override
          public Item export(int index) {
            Item root = create(roots.get(index), null, context);
            root.setOrdinal(-1L - index);
            return root;
          }
        };
  }

  private static Item create(MapTest.Given given, @Nullable Item parent, Context context) {
    Item item = context.create(given.type(), parent);
    given.fields().forEach(item::setExternal);
    given.children().forEach(child -> create(child, item, context));
    return item;
  }
}
