package org.mapwright.runtime.engine;

import java.util.Comparator;
import java.util.List;
import org.mapwright.runtime.value.Values;

/** The order of the children of one type. Null comes first. */
final class SiblingOrder implements Comparator<Item> {
  record Criterion(int slot, boolean descending) {}

  private final Criterion[] criteria;

  SiblingOrder(List<Criterion> criteria) {
    this.criteria = criteria.toArray(Criterion[]::new);
  }

  @Override
  public int compare(Item a, Item b) {
    for (Criterion criterion : criteria) {
      int order = Values.compare(a.known(criterion.slot), b.known(criterion.slot));
      if (order != 0) {
        return criterion.descending ? -Integer.signum(order) : order;
      }
    }
    return 0;
  }
}
