package org.mapwright.tests.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.parser.IParseResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.language.Workspace;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.assist.Proposal;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.project.EditedJava;
import org.mapwright.tests.commands.Invocation;

/** SQL's keywords in capitals, beside names that are spelled alike. */
class CapitalsTest {
  private static final String MAPS =
      """
      target map targetZ {
        structure tableX { key id: integer  LIMIT: integer?  END: text?  big: boolean }
        structure sums { key status: text  n: integer  total: integer }
      }
      source map SourceA for targetZ {
        table table1 from "1.csv" { account_id: integer  account_status: text }
        table table2 from "2.csv" { account_id: integer  LIMIT: integer  NULL: integer }
      }
      source map SourceB for targetZ {
        table table4 from "4.csv" { account_id: integer  ORDER: text }
      }
      """;

  private static final String JOB =
      """
      job J {
        run SourceA, SourceB
        deliver tableX
            FROM SourceA.table1 LEFT JOIN SourceA.table2
            ON SourceA.table1.account_id = SourceA.table2.account_id
            LEFT JOIN SourceB.table4
            ON SourceA.table1.account_id = SourceB.table4.account_id
            WHERE SourceA.table1.account_status = 'active'
            LIMIT 1000 {
          id = table1.account_id
          LIMIT = LIMIT + `NULL`
          END = CASE
            WHEN ORDER IS NOT NULL AND ORDER LIKE 'a_c%' THEN UPPER(ORDER)
            ELSE NULL
          END
          big = LIMIT IS NOT NULL AND NOT LIMIT BETWEEN 1 AND 2
        }
        deliver sums
            From table1 a Inner Join table2 AS b On a.account_id = b.account_id
            WHERE account_status NOT LIKE '%x' OR FALSE
            GROUP BY account_status HAVING COUNT(*) > 0
            ORDER BY account_status DESC {
          status = account_status
          n = COUNT(*)
          total = SUM(LIMIT)
        }
      }
      """;

  private static IParseResult parsed(String text) {
    return new Workspace(Map.of("a.mw", text)).files().get("a.mw").getParseResult();
  }

  @Test
  void pastedSqlRunsAsItIsWritten(@TempDir Path project) throws IOException {
    Path in = Files.createDirectory(project.resolve("in"));
    Files.writeString(project.resolve("maps.mw"), MAPS + JOB);
    Files.writeString(
        in.resolve("1.csv"), "account_id,account_status\n1,active\n2,shut\n3,active\n4,active\n");
    Files.writeString(in.resolve("2.csv"), "account_id,LIMIT,NULL\n1,10,1\n2,20,1\n4,2,1\n");
    Files.writeString(in.resolve("4.csv"), "account_id,ORDER\n1,abcd\n3,Abc\n");
    Invocation.mapwright("run", project).exits(0);
    assertEquals(
        "id,LIMIT,END,big\n1,11,ABCD,true\n3,,,false\n4,3,,false\n",
        Files.readString(project.resolve("out/tableX.csv")));
    assertEquals(
        "status,n,total\nshut,1,20\nactive,2,12\n",
        Files.readString(project.resolve("out/sums.csv")));
  }

  @Test
  void theFormatterKeepsTheLettersAndKnowsTheKeywords() {
    assertEquals(JOB, Cases.format(JOB.replaceAll("(?m)^ +", "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "view v = select LIMIT, ORDER, END, ON as GROUP, COUNT, TEXT from FROM where IN = OR |",
        "view v = select NULL, TRUE, NOT, CASE as DISTINCT from t where NOT is null |",
        "view v = select * from t LEFT join u RIGHT on LEFT.a = RIGHT.a |",
        "view v = select * from t ORDER left join u ON on a = b join w AS on c = d |",
        "view v = select * from t WHERE where a = 1  view w = select * from t LIMIT limit 3 |",
        "view v = select * from CASE c  event END info {}  constant AND: text = OR |",
        "job J { deliver t from u { a = NOT  ON = f(x) on bad END  END = 1 @draft OR = NULL } } |",
        "job J { deliver t from u { a = like  like = between  between = like like like } } |",
        "view v = SELECT LIMIT AS ORDER FROM t GROUP WHERE LIMIT > 0 LIMIT 1 | SELECT AS FROM WHERE LIMIT",
        "view v = select * from t LEFT JOIN u ON ON = t.NULL | LEFT JOIN ON",
        "view v = select DISTINCT a from t where b = TRUE | DISTINCT TRUE",
        "view v = select CASE WHEN END THEN WHEN END as a from t | CASE WHEN THEN END",
        "job J { deliver many t FROM u { a = x IS NULL  NULL = NULL  AND = a AND b } } | FROM IS NULL NULL AND"
      })
  void aWordIsAKeywordOnlyWhereItCanBeNoName(String part, String keywords) {
    String text = part.startsWith("job") ? part : "source map S for T { " + part + " }";
    assertFalse(parsed(text).hasSyntaxErrors());
    assertEquals(
        keywords == null ? "" : keywords,
        Tokenizer.code(text).stream()
            .filter(token -> token.sort() == Token.Sort.KEYWORD && token.text().matches("[A-Z]+"))
            .map(Token::text)
            .collect(Collectors.joining(" ")));
  }

  @Test
  void everyViewOfTheCasesReadsTheSameInCapitals() throws IOException {
    List<String> queries = new ArrayList<>();
    for (String file : List.of("joins.txt", "differences.txt", "faults.txt")) {
      Stream.of(Files.readString(Cases.FOLDER.resolve("sql").resolve(file)).split("\n----\n", -1))
          .filter(part -> part.contains("\nselect"))
          .forEach(part -> queries.add(part.substring(part.lastIndexOf("\nselect"))));
    }
    assertTrue(queries.size() > 30);
    IParseResult small =
        parsed("source map S for T {\nview v = " + String.join("\nview v = ", queries) + "\n}");
    StringBuilder loud = new StringBuilder();
    for (ILeafNode leaf : small.getRootNode().getLeafNodes()) {
      String rule = GrammarUtil.containingRule(leaf.getGrammarElement()).getName();
      boolean stays =
          rule.matches("Name|SourceMap|Call") || leaf.getText().matches("view|if|running|[^a-z].*");
      loud.append(stays ? leaf.getText() : leaf.getText().toUpperCase(Locale.ROOT));
    }
    assertFalse(small.hasSyntaxErrors());
    assertEquals(readings(small), readings(parsed(loud.toString())));
  }

  private static List<Object> readings(IParseResult result) {
    List<Object> elements = new ArrayList<>();
    result.getRootNode().getLeafNodes().forEach(leaf -> elements.add(leaf.getGrammarElement()));
    return elements;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ON SourceA.table1.| account_id",
        "LEFT JOIN SourceB.| table4",
        "total = SUM(| LIMIT",
        "Inner Join | table2",
        "GROUP | by",
        "WHERE account_st| account_status"
      })
  void completionWorksAmongCapitals(String before, String wanted) {
    EditorServices services =
        new EditorServices(
            new EditedJava(Path.of("nowhere")),
            defect -> {
              throw new AssertionError(defect);
            });
    services.setText("maps.mw", MAPS);
    services.setText("jobs.mw", JOB);
    int caret = JOB.indexOf(before) + before.length();
    assertTrue(
        services.complete("jobs.mw", JOB.charAt(caret) == ' ' ? caret + 1 : caret).stream()
            .map(Proposal::label)
            .anyMatch(wanted::equals));
  }
}
