package org.mapwright.tests.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.tests.commands.Xml;

class XmlOutputTest extends OnBranches {
  private static final String SCHEMA =
      """
      <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:bank" xmlns:a="urn:account"
          elementFormDefault="qualified">
        <xs:import namespace="urn:account" schemaLocation="account.xsd"/>
        <xs:element name="Bank"><xs:complexType><xs:sequence>
          <xs:element name="Branch" maxOccurs="unbounded"><xs:complexType>
            <xs:sequence>
              <xs:element ref="a:Account" maxOccurs="2"/>
              <xs:element name="Entries" type="xs:int" form="unqualified"/>
            </xs:sequence>
            <xs:attribute name="ref" form="qualified"/>
          </xs:complexType></xs:element>
        </xs:sequence></xs:complexType></xs:element>
      </xs:schema>""";

  private static final String ACCOUNT =
      """
      <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:account">
        <xs:element name="Account"><xs:complexType><xs:simpleContent><xs:extension base="xs:decimal">
          <xs:attribute name="customer" type="xs:NCName"/><xs:attribute name="opened" type="xs:date"/>
        </xs:extension></xs:simpleContent></xs:complexType></xs:element>
      </xs:schema>""";

  private static final String PAYMENTS =
      """
      target map Pain {
        object Payment {
          key external id: text(35)
          external debtor: text(34)
          external creditor: text(34)
          external amount: decimal(11, 2)
          merge Document {
            $ID* = 1
            CstmrCdtTrfInitn_GrpHdr_CtrlSum = (present.CstmrCdtTrfInitn_GrpHdr_CtrlSum otherwise 0) + amount
            CstmrCdtTrfInitn_GrpHdr_NbOfTxs =
              toText((toInteger(present.CstmrCdtTrfInitn_GrpHdr_NbOfTxs) on invalid rejects root otherwise 0) + 1)
            CstmrCdtTrfInitn_GrpHdr_MsgId = "M1"
            CstmrCdtTrfInitn_GrpHdr_CreDtTm = #2026-01-31T12:00:00
            CstmrCdtTrfInitn_GrpHdr_InitgPty_Nm = "Müller & Söhne"
          }
          merge PmtInf {
            DbtrAcct_Id_IBAN* = debtor
            PmtInfId = present.PmtInfId otherwise id
            PmtMtd = "TRF"
            %s = #2026-02-02
            Dbtr_Nm = "Müller & Söhne"
            DbtrAgt_FinInstnId_Othr_Id = "NOTPROVIDED"
          }
          deliver CdtTrfTxInf {
            PmtId_EndToEndId = id  Amt_InstdAmt = amount  Amt_InstdAmt_Ccy = "EUR"  CdtrAcct_Id_IBAN = creditor
          }
          deliver Ustrd { Ustrd = "Invoice <" + id + ">" }
        }
      }
      source map Old for Pain {
        table payments from "payments.csv" { ID: text(35)  FROM_IBAN: text(34)  TO_IBAN: text(34)  AMOUNT: decimal(11, 2) }
        export Payment from payments { id = ID  debtor = FROM_IBAN  creditor = TO_IBAN  amount = AMOUNT }
      }
      job Pay { run Old  output xml }
      """;

  @ParameterizedTest
  @CsvSource({"pain.001.001.03.xsd, ReqdExctnDt", "pain.001.001.09.xsd, ReqdExctnDt_Dt"})
  void paymentsBecomeAValidCreditTransferWithoutThoseThatTheSchemaRefuses(String name, String day)
      throws Exception {
    Path schema =
        Path.of(
            System.getProperty("mapwright.shared", "absent"), "data/xsd/iso20022-pain.001", name);
    assumeTrue(Files.exists(schema));
    Files.copy(schema, project.resolve(name));
    write("pain.mw", mapwright("import", schema, "--name", "Pain").exits(0).out());
    write("maps.mw", PAYMENTS.formatted(day));
    write(
        "in/payments.csv",
        """
        ID,FROM_IBAN,TO_IBAN,AMOUNT
        P1,DE89370400440532013000,FR1420041010050500013M02606,10.50
        P2,DE02120300000000202051,GB29NWBK60161331926819,200.00
        P3,DE89370400440532013000,no iban,3000.00
        P4,DE89370400440532013000,NL91ABNA0417164300,0.01
        P5,DE75512108001245126199,NL91ABNA0417164300,-1.00
        """);

    mapwright("run", project).exits(1).prints("Document.xml");

    SchemaFactory.newDefaultInstance()
        .newSchema(schema.toFile())
        .newValidator()
        .validate(new StreamSource(project.resolve("out/Document.xml").toFile()));
    Xml document = new Xml(read("out/Document.xml").replaceFirst(" xmlns=\"[^\"]+\"", ""));
    assertEquals(
        "3 210.51 2",
        document.at("concat(//GrpHdr/NbOfTxs, ' ', //GrpHdr/CtrlSum, ' ', count(//PmtInf))"));
    assertEquals(
        "Invoice <P4>", document.at("//PmtInf[PmtInfId = 'P1']/CdtTrfTxInf[2]/RmtInf/Ustrd"));
    assertEquals(2, rows("events").size());
    assertTrue(
        rows("events").get(0).contains("CdtrAcct/Id/IBAN: Value 'no iban'"),
        read("out/events.csv"));
  }

  private void useSchema() throws IOException {
    write("bank.xsd", SCHEMA);
    write("account.xsd", ACCOUNT);
    edit("\"/Bank/Branch\"", "\"/Bank/Branch\" schema \"bank.xsd\"");
    edit("@entries", "Entries");
  }

  @Test
  void theSchemaGivesTheOrderAndTheNamespacesAndRefusesWhatIsTooMuch() throws IOException {
    useSchema();

    run("output xml", "A,ann,1", "A,bo,2", "A,cy,3", "B,no name,4", "A,di,5").exits(1);

    assertEquals(
        """
        <?xml version='1.0' encoding='UTF-8'?>
        <Bank xmlns="urn:bank">
          <Branch xmlns:a0="urn:bank" a0:ref="A">
            <Account xmlns="urn:account" customer="ann" opened="2024-01-01">1.00</Account>
            <Account xmlns="urn:account" customer="bo" opened="2024-01-02">2.00</Account>
            <Entries xmlns="">2</Entries>
          </Branch>
        </Bank>
        """,
        read("out/Bank.xml"));
    assertEquals(3, rows("events").size());
  }

  @Test
  void aPathThatTheSchemaLacksIsNamedBeforeAnythingIsRead() throws IOException {
    useSchema();
    edit("@opened", "@opend");

    run("output xml", "A,ann,1")
        .refuses(
            "maps.mw:7", "bank.xsd has no opend in /Bank/Branch/Account; did you mean opened?");
  }

  @Test
  void textComesBackAsItWasAndWhatXmlCannotHoldIsAnEvent() throws Exception {
    String text = "<a b='&'> ]]> \t\r\n😀";

    run("output xml", "A,\"" + text + "\",1", "A,bell \u0007,2").exits(1);

    assertEquals(text, new Xml(read("out/Bank.xml")).at("//Account/@customer"));
    assertTrue(read("out/events.csv").contains("XML cannot hold the character U+0007"));
    run("output xml", "A,bell \u0007,2").exits(1);
    assertFalse(Files.exists(project.resolve("out/Bank.xml")));
  }

  @Test
  void aJobWithNoObjectsWritesXmlToo() throws Exception {
    edit("key id: integer numbered\n    unique ref", "key ref");
    edit("branch_id: integer", "branch_id: text");
    write(
        "maps.mw",
        read("maps.mw")
            .replaceFirst("(?s)object Entry.*?\n  }\n", "")
            .replaceFirst("export .*", ""));

    run(
            """
            output xml
            deliver branch from entries group by REF { ref = REF  entries = count(*) }
            deliver account from entries { branch_id = REF  customer = CUSTOMER  balance = AMOUNT  opened = #2024-01-01 }
            """,
            "A,ann,1",
            "B,bo,2",
            "A,cy,3")
        .exits(0);

    assertEquals(
        "3.00",
        new Xml(read("out/Bank.xml")).at("/Bank/Branch[@ref = 'A'][@entries = 2]/Account[2]"));
  }
}
