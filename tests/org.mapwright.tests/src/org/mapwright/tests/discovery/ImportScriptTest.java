package org.mapwright.tests.discovery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.discovery.Discovery;

class ImportScriptTest extends Imported {
  private static final String SSMS =
      """
      :setvar Path "C:\\Data\\"
      USE [shop]
      GO
      CREATE TYPE [dbo].[Name] FROM [nvarchar](50) NOT NULL
      GO
      /****** Object: it's /* nested */ CREATE TABLE no (a int) ******/
      CREATE TABLE [dbo].[Order Lines](
        [Order] [int] IDENTITY(1,1) NOT NULL,
        [No]]] [smallint] NOT NULL,
        [Größe] [dbo].[Name],
        [Price] [money] NULL,
        [Total]  AS (CONVERT([decimal](9,2),[Price]*(2))),
        [Kind] [nchar](1) NULL,
        [Version] [timestamp] NOT NULL,
       CONSTRAINT [PK] PRIMARY KEY CLUSTERED ([Order] ASC, [No]]] ASC) WITH (PAD_INDEX = OFF) ON [PRIMARY]
      ) ON [PRIMARY]
      INSERT [dbo].[Order Lines] VALUES (N'C:\\', N'GO
      GO
      it''s')
      CREATE TABLE Orders (id int PRIMARY KEY, note nvarchar(max))
      GO
      CREATE PROCEDURE p AS BEGIN CREATE TABLE #t (a int); ALTER TABLE Orders ADD hidden int END
      GO
      ALTER TABLE [dbo].[Order Lines]  WITH CHECK ADD  CONSTRAINT [FK] FOREIGN KEY([Order]) REFERENCES [dbo].[Orders] ([id])
      ALTER TABLE [dbo].[Order Lines] CHECK CONSTRAINT [FK]
      ALTER TABLE [dbo].[Order Lines] ADD CONSTRAINT [DF] DEFAULT ((0)) FOR [Price]
      ALTER TABLE [dbo].[Order Lines] ADD CHECK (([Kind]='B' OR [Kind]='A'))
      EXEC sys.sp_addextendedproperty @name=N'MS_Description', @value=N'Net */ price' , @level0type=N'SCHEMA',@level0name=N'dbo', @level1type=N'TABLE',@level1name=N'Order Lines', @level2type=N'COLUMN',@level2name=N'Price'
      IF OBJECT_ID('late') IS NULL EXEC sp_executesql N'CREATE TABLE late (flag bit NOT NULL)'
      GO
      """;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
  void aScriptOfSqlServerIsReadWholeInEachOfItsEncodings(String encoding) {
    Path script = write("shop.sql", SSMS.replace("\n", "\r\n").getBytes(Charset.forName(encoding)));
    assertEquals(
        List.of(
            "Order Lines: Order integer(10); No] integer(5); Größe text(50); Price decimal(19, 4)?; Total decimal(9, 2)?; Kind text(1)?; Version text",
            "Orders: id integer(10); note text?",
            "late: flag boolean"),
        tables(script));
  }

  @Test
  void keysReferencesValuesAndCommentsReachTheMap() {
    assertHas(
        map(0, write("shop.sql", SSMS), "--as", "proposal"),
        "key Order: integer(10) references Orders",
        "Kind: text(1)? in (\"B\", \"A\")",
        "/** Net * / price. */",
        "child OrderLines {",
        "Order = parent.id");
  }

  @Test
  void aDumpOfPostgresIsReadPastItsFunctionsAndRows() {
    Path dump =
        write(
            "dump.sql",
            """
            -- PostgreSQL database dump
            \\restrict it's
            CREATE TYPE public.mood AS ENUM ('sad', 'happy');
            CREATE DOMAIN public.code AS character varying(4) NOT NULL;
            CREATE FUNCTION public.f() RETURNS void AS $_$ BEGIN CREATE TABLE inner_one (a int); END $_$ LANGUAGE plpgsql;
            CREATE TABLE public.a (
                key public.code,
                mood public.mood DEFAULT 'sad'::public.mood NOT NULL,
                tags text[] DEFAULT ARRAY['x]', 'y'],
                at timestamp(3) without time zone,
                s character varying(2),
                CONSTRAINT c CHECK (((s)::text = ANY ((ARRAY['x'::character varying, 'y'::character varying])::text[])))
            );
            COPY public.a (key) FROM stdin;
            O'Neill /* CREATE TABLE row (a int);
            \\.
            CREATE TABLE other.a (extra numeric) INHERITS (public.a);
            ALTER TABLE ONLY public.a ADD CONSTRAINT pk PRIMARY KEY (key);
            COMMENT ON COLUMN public.a.at IS E'When\\'s that';
            """);
    String columns = "key text(4); mood text(5); tags text?; at timestamp?; s text(2)?";
    assertEquals(
        List.of("public.a: " + columns, "other.a: " + columns + "; extra decimal?"), tables(dump));
    assertHas(
        map(0, dump), "in (\"sad\", \"happy\")", "in (\"x\", \"y\")", "When's that", "key `key`");
  }

  @Test
  void aDumpOfMysqlIsReadPastItsEscapesAndDelimiters() {
    Path dump =
        write(
            "dump.sql",
            """
            # It's a dump
            CREATE TABLE `user` (
              `id` bigint unsigned NOT NULL AUTO_INCREMENT,
              `on` tinyint(1) NOT NULL DEFAULT '0' COMMENT 'it\\'s on',
              `at` datetime DEFAULT NULL ON UPDATE CURRENT_TIMESTAMP,
              PRIMARY KEY (`id`), KEY `i` (`on`), FULLTEXT KEY `f` (`on`)
            ) ENGINE=InnoDB COMMENT='People';
            INSERT INTO `user` VALUES (1,'\\'); CREATE TABLE x (a int); \\\\',"\\"");
            /*!50001 CREATE TABLE `view` (`a` int) */;
            DELIMITER ;;
            CREATE PROCEDURE p() BEGIN ALTER TABLE `user` DROP COLUMN `on`; END ;;
            DELIMITER ;
            ALTER TABLE `user` CHANGE `at` `seen` date NOT NULL, ADD `n` decimal(5,1);
            """);
    assertEquals(
        List.of("user: id decimal(20, 0); on boolean; seen date; n decimal(5, 1)?"), tables(dump));
    assertHas(map(0, dump), "/** People. */", "it's on");
  }

  @Test
  void scriptsOfOracleAndDb2KeepTheirOwnMeaningOfTypes() {
    assertEquals(
        List.of(
            "EMP: ID integer(6); NAME text(20); HIRED timestamp?; PAY decimal(8, 2)?; rem decimal?"),
        tables(
            write(
                "oracle.sql",
                """
                REM Don't stop here
                PROMPT Creating EMP's table
                CREATE TABLE "HR"."EMP" ("ID" NUMBER(6,0) NOT NULL ENABLE, "NAME" VARCHAR2(20 BYTE), "HIRED" DATE, "PAY" NUMBER(8,2),
                rem NUMBER, SUPPLEMENTAL LOG DATA (ALL) COLUMNS) PCTFREE 10 PCTUSED 40 STORAGE(INITIAL 65536);
                INSERT INTO EMP VALUES (q'[it's]');
                CREATE OR REPLACE TRIGGER t BEFORE INSERT ON EMP BEGIN NULL; END;
                /
                ALTER TABLE "HR"."EMP" MODIFY ("NAME" NOT NULL ENABLE);
                """)));
    assertHas(
        map(
            0,
            write(
                "db2.ddl",
                """
                CONNECT TO SAMPLE;
                CREATE TABLE "BANK    "."ACCT" ("NO" CHAR(10 OCTETS) NOT NULL, "OPENED" DATE WITH DEFAULT NULL, "N" DECIMAL) ORGANIZE BY ROW;
                ALTER TABLE "BANK    "."ACCT" ADD PRIMARY KEY ("NO") ADD COLUMN "X" GRAPHIC(3);
                COMMENT ON "BANK"."ACCT" ("NO" IS 'Number');
                """)),
        "/** Number. */\n    key NO: text(10)\n    OPENED: date?\n    N: decimal(5, 0)?\n    X: text(3)?");
  }

  @Test
  void aRoutineWithNoEndOfItsBatchHidesNothingAfterIt() {
    assertEquals(
        List.of("a: x integer(10)?; y integer(10)", "b: z boolean?"),
        tables(
            write(
                "plain.sql",
                """
                CREATE TABLE dbo.a (x int);
                CREATE PROCEDURE dbo.p AS SELECT 1;
                ALTER TABLE dbo.a ADD y int NOT NULL
                IF OBJECT_ID('b') IS NULL CREATE TABLE dbo.b (z bit)
                """)));
  }

  @Test
  void theFilesOfADatabaseProjectAreOneScriptInAnyOrder() {
    write("db/a_keys.sql", "ALTER TABLE [dbo].[t] ADD PRIMARY KEY ([id]);\nGO");
    write("db/dbo/Tables/t.sql", "CREATE TABLE [dbo].[t] ([id] [dbo].[Code]);");
    write("db/dbo/Types/Code.sql", "CREATE TYPE [dbo].[Code] FROM CHAR (3);");
    write("db/obj/copy.sql", "CREATE TABLE [dbo].[built] ([id] int);");
    assertEquals(List.of("t: id text(3)"), tables(folder.resolve("db")));
  }

  @Test
  void aTableThatCannotBeReadIsNamedAndTheOthersAreKept() {
    Path script =
        write(
            "bad.sql",
            """
            CREATE TABLE queried AS SELECT 1;
            CREATE TABLE open (a int, b varchar(3);
            CREATE TABLE good (a int);
            CREATE TABLE deep (a int DEFAULT %s);
            INSERT INTO good VALUES ('never closed);
            """
                .formatted("(".repeat(100_000)));
    command("import", script)
        .complains(
            "bad.sql:1: table queried",
            "bad.sql:2: table open: a parenthesis never closes",
            "table deep: it is past the limit",
            "line 5 never closes");
    assertHas(map(1, script), "structure good", "// Not read:");
    command("import", write("none.sql", "SELECT 1;")).refuses("no table is found in");
    command("import", folder.resolve("absent.sql")).refuses("no such file");
    command("profile", script).refuses("has no rows");
  }

  @Test
  void bytesThatDoNotFitMatterOnlyInWhatIsImported() {
    Path script =
        write(
            "old.sql",
            "CREATE TABLE a (x int); INSERT INTO a VALUES ('Köln'); CREATE TABLE b (größe int);"
                .getBytes(StandardCharsets.ISO_8859_1));
    command("import", script).exits(1).prints("structure a").complains("table b", "--encoding");
    assertEquals(
        List.of("a: x integer(10)?", "b: größe integer(10)?"),
        tables(script, "--encoding", "windows-1252"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"source", "proposal"})
  void anyNamesAndReferencesGiveAMapThatPassesTheChecks(String side) {
    List<String> names =
        new ArrayList<>(
            List.of(
                "parent",
                "position",
                "previous",
                "events",
                "Events",
                "a`b",
                "a'b",
                "$x$",
                ".keys",
                "x.keys",
                "a/b",
                "a_b",
                "two\nlines",
                " ",
                "*/",
                "😀",
                "x".repeat(120),
                "x".repeat(121),
                "from",
                "text",
                "count",
                "sum",
                "null",
                "true",
                "1st",
                "T1",
                "t1",
                "T2",
                "Item",
                "sourceKey",
                "class",
                "İ"));
    Random random = new Random(7);
    Supplier<String> name = () -> '"' + names.get(random.nextInt(names.size())) + '"';
    StringBuilder script = new StringBuilder("-- PostgreSQL\n");
    for (String table : names) {
      List<String> columns = Stream.generate(name).distinct().limit(5).toList();
      script.append(
          "CREATE TABLE \"%s\" (%s int NOT NULL REFERENCES %s, %s %s REFERENCES %s, %s text CHECK (%s IN ('\"', '\\', 3)), %s numeric(50, 60) UNIQUE, %s date%s);\n"
              .formatted(
                  table,
                  columns.get(0),
                  name.get(),
                  columns.get(1),
                  random.nextBoolean() ? "int NOT NULL" : "text",
                  name.get(),
                  columns.get(2),
                  columns.get(2),
                  columns.get(3),
                  columns.get(4),
                  List.of(
                          "",
                          ", PRIMARY KEY (" + columns.get(0) + ")",
                          ", PRIMARY KEY (" + columns.get(1) + ", " + columns.get(0) + ")")
                      .get(Math.min(random.nextInt(4), 1 + random.nextInt(2)))));
    }
    String map = map(0, write("odd.sql", script.toString()), "--as", side);
    assertEquals(
        names.size(), map.lines().filter(line -> line.matches("  (structure|table) .*")).count());
  }

  @Test
  void thePublicScriptsGiveTheirTablesAndColumns() throws IOException {
    Path samples = Path.of(System.getProperty("mapwright.shared", "absent"), "data", "ddl");
    assumeTrue(Files.isDirectory(samples));
    Map<String, List<String>> expected = new TreeMap<>();
    for (String line :
        Files.readAllLines(samples.resolve("expected-per-table.csv")).stream().skip(1).toList()) {
      List<String> cells = List.of(line.split(",", -1));
      expected
          .computeIfAbsent(cells.get(0), file -> new ArrayList<>())
          .add(cells.get(1).replaceAll(".*\\.", "") + " " + cells.get(2));
    }
    expected.forEach(
        (file, counts) ->
            assertEquals(
                counts,
                Discovery.of(samples.resolve(file).toString()).tables().stream()
                    .map(table -> table.name() + " " + table.columns().size())
                    .toList()));
  }
}
