package org.mapwright.discovery;

import java.util.List;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.discovery.profile.RowSupply;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Secrets;

final class DatabaseSupplies {
  DatabaseSupplies(String url) {
    throw new Refusal("databases cannot be read yet: " + Secrets.withoutPasswords(url));
  }

  static Inventory inventory(String url, TableChoice choice) {
    return Profile.of(new DatabaseSupplies(url).supplies(choice), List.of(), 0).inventory();
  }

  List<RowSupply> supplies(TableChoice choice) {
    return List.of();
  }

  void close() {}
}
