package migration.pensions;

import java.time.LocalDate;
import java.util.Locale;
import org.mapwright.runtime.engine.Flags;

/** The parts of Pensions that are written in Java. */
public class JavaRules extends AbstractJavaRules {
  /** The Soundex digit of each letter from A to Z. Vowels have 0, and H and W have a dash. */
  private static final String SOUNDS = "0123012-02245501262301-202";

  @Override
  public void provideTaxYears(Long firstTaxYear, LocalDate cutover, TaxYearsRows rows) {
    LocalDate start = LocalDate.of(firstTaxYear.intValue(), 4, 6);
    while (!start.isAfter(cutover)) {
      LocalDate next = start.plusYears(1);
      String name = String.format(Locale.ROOT, "%d/%02d", start.getYear(), next.getYear() % 100);
      rows.add(start, next.minusDays(1), name);
      start = next;
    }
  }

  @Override
  public String searchKey(String name, Flags<SearchKeyFlag> flags) {
    String letters = name.toUpperCase(Locale.ROOT).replaceAll("[^A-Z]", "");
    if (letters.isEmpty()) {
      flags.raise(SearchKeyFlag.noLetters);
      return null;
    }
    StringBuilder key = new StringBuilder().append(letters.charAt(0));
    char last = SOUNDS.charAt(letters.charAt(0) - 'A');
    for (char letter : letters.substring(1).toCharArray()) {
      char sound = SOUNDS.charAt(letter - 'A');
      if (sound != '-') {
        if (sound != '0' && sound != last) {
          key.append(sound);
        }
        last = sound;
      }
    }
    return key.append("000").substring(0, 4);
  }
}
