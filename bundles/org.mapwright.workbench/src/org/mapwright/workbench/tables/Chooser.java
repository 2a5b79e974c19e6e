package org.mapwright.workbench.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.views.Address;
import org.mapwright.workbench.projects.Focus;

/** A drop-down list of objects or value sets, which follows the caret until the user chooses. */
final class Chooser {
  private final Combo combo;
  private List<Address> addresses = List.of();
  private volatile @Nullable Address chosen;
  private volatile Focus.@Nullable Caret followed;

  Chooser(Composite parent, Runnable changed) {
    combo = new Combo(parent, SWT.READ_ONLY);
    combo.setLayoutData(new RowData(190, SWT.DEFAULT));
    combo.addListener(
        SWT.Selection,
        event -> {
          chosen = addresses.get(combo.getSelectionIndex());
          changed.run();
        });
  }

  /** In the background: the one at the caret if that has moved, or else the one from before. */
  Optional<Address> pick(
      Focus.Caret caret, BiFunction<String, Integer, Optional<Address>> at, List<Address> all) {
    Focus.Caret last = followed;
    if (last != null && !last.project().equals(caret.project())) {
      chosen = null; // Another project may have one of the same name.
    }
    if (!caret.equals(last)) {
      followed = caret;
      at.apply(caret.file(), caret.offset()).ifPresent(found -> chosen = found);
    }
    return Optional.ofNullable(chosen).filter(all::contains).or(() -> all.stream().findFirst());
  }

  void ignore(Focus.Caret caret) {
    followed = caret;
  }

  void show(List<Address> all, Optional<Address> current) {
    if (!all.equals(addresses)) {
      addresses = all;
      boolean severalMaps = all.stream().map(Address::map).distinct().count() > 1;
      combo.setItems(
          all.stream()
              .map(it -> it.name() + (severalMaps ? " (" + it.map() + ")" : ""))
              .toArray(String[]::new));
    }
    current
        .map(all::indexOf)
        .filter(index -> index != combo.getSelectionIndex())
        .ifPresent(combo::select);
    combo.setEnabled(!all.isEmpty());
  }
}
