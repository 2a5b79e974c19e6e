package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.JavaSide;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Span;
import org.mapwright.runtime.value.Refusal;

/** A small project in an editor. Any defect that the services survive fails the test. */
final class Editing {
  static final String TARGET = "target.mw";
  static final String SOURCE = "source.mw";
  static final String CARET = "‸";

  static final Map<String, String> SHOP =
      Map.of(
          TARGET,
          """
          /** The new shop. */
          target map Shop {
            value set Countries (key legacy: text, iso: text(2), since: date?, rank: integer) {
              ("D", "DE", #1949-05-23, 1) // The first.
              ("F", "FR", null, 2)
            }

            lookup rule isoOf = Countries.iso

            /** Adds the tax. */
            rule gross(net: decimal, rate: decimal): decimal raises negative, huge {
              if net < 0 then raise negative
              if net > 1000000 then raise huge
              return net * rate
            }

            event NO_COUNTRY(code: text) rejects root {
              en "No country {code}, not even {{code}}"
              de "Kein Land {code}"
            }

            structure party {
              key id: integer
              kind: text in ("P", "C")
              name: text
              country: text(2)
              born: date?
            }

            structure line {
              owner: integer
              amount: decimal
            }

            object Customer {
              key external number: integer
              /** As on the passport. */
              external name: text
              external land: text
              external born: date?
              let iso = isoOf(land) on notFound NO_COUNTRY(land)

              deliver party {
                id = number
                kind = "P"
                /** Agreed with sales. */
                @approved name = upper(name) // Loud.
                country = iso
                born = born
              }

              child Order {
                external net: decimal

                deliver line {
                  owner = parent.number
                  amount = gross(net, 1.19) on negative rejects child on huge stops run
                }
              }
            }

            total owners = count(*) from party
          }
          """,
          SOURCE,
          """
          source map Old for Shop {
            table people from "people.csv" {
              NO: integer
              FULL: text
              LAND: text
              BORN: date?
              FAX: text? excluded "Nobody faxes"
            }

            table orders from "orders.csv" {
              NO: integer
              NET: decimal
            }

            view tidy = select p.NO, trim(p.FULL) as neat, LAND, BORN from people p

            export Customer from tidy {
              number = NO
              name = neat
              land = LAND
              born = BORN

              export Order from orders on NO = parent.NO {
                net = NET
              }
            }

            total owners = count(*) from people
          }

          job All {
            run Old
          }
          """);

  final EditorServices services;
  String file = TARGET;
  int caret;

  Editing() {
    this(SHOP, JavaSide.NONE);
  }

  Editing(Map<String, String> texts, JavaSide java) {
    services =
        new EditorServices(
            java,
            defect -> {
              throw new AssertionError(defect);
            });
    texts.forEach(services::setText);
  }

  /** Replaces the first occurrence of a text, in the Target Map if it has one. */
  Editing type(String old, String typed) {
    file = text(TARGET).contains(old) ? TARGET : SOURCE;
    int at = text(file).indexOf(old);
    assertTrue(at >= 0, old);
    caret = at + Math.max(0, typed.indexOf(CARET));
    services.setText(
        file,
        new Change("", new Edit(new Span(file, at, old.length()), typed.replace(CARET, "")))
            .applyTo(file, text(file)));
    return this;
  }

  /** Moves the caret to where the mark is. */
  Editing at(String marked) {
    return type(marked.replace(CARET, ""), marked);
  }

  String text(String name) {
    return services.texts().getOrDefault(name, "");
  }

  String text(Span span) {
    return span.in(text(span.file()));
  }

  Editing apply(Change change) {
    change.files().forEach(name -> services.setText(name, change.applyTo(name, text(name))));
    return this;
  }

  List<Finding> findings() {
    return services.findings().values().stream()
        .flatMap(List::stream)
        .map(Marker::finding)
        .toList();
  }

  /** Each finding as its code and the text that it marks. */
  List<String> marks() {
    return services.findings().values().stream()
        .flatMap(List::stream)
        .map(marker -> marker.finding().code().word() + " " + text(marker.span()))
        .toList();
  }

  void assertHas(String part) {
    String all = text(TARGET) + text(SOURCE);
    assertTrue(all.contains(part), all);
  }

  void assertSound() {
    assertEquals(List.of(), new Workspace(services.texts()).check());
  }

  static void assertRefused(String reason, Runnable action) {
    String message = String.valueOf(assertThrows(Refusal.class, action::run).getMessage());
    assertTrue(message.contains(reason), message);
  }
}
