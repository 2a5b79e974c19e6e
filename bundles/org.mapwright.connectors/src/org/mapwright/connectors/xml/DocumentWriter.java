package org.mapwright.connectors.xml;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.xml.Siblings.Entry;
import org.mapwright.runtime.delivery.Shipment;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Refusal;
import org.xml.sax.SAXException;

/** Streams one document, and refuses the rows that make it invalid. */
final class DocumentWriter {
  private static final int ROWS_PER_REPORT = 1 << 14;

  private final Shipment shipment;
  private final Map<Integer, Siblings> tables;
  private final List<Target.Element> elements;
  private final Markup markup;
  private final String file;
  private final String judge;
  private Markup.@Nullable Complaint ownerless;
  private long written;

  /** {@code judge} is what an event names as having refused a row. */
  DocumentWriter(
      Shipment shipment,
      Map<Integer, Siblings> tables,
      List<Target.Element> elements,
      Markup markup,
      String file,
      String judge) {
    this.shipment = shipment;
    this.tables = tables;
    this.elements = elements;
    this.markup = markup;
    this.file = file;
    this.judge = judge;
  }

  /** Returns the number of rows that are in the document. */
  long write(Node root) throws XMLStreamException, SAXException {
    if (root.structure < 0) {
      element(root, null);
    } else {
      Iterator<Entry> rows = rows(root, null);
      if (rows.hasNext()) {
        Entry only = rows.next();
        markup.enter(root, only.values());
        content(root, only);
        written++;
      }
      Markup.Complaint second =
          new Markup.Complaint(
              "/" + root.name,
              "a document has only one root element; merge it, with `$ID* = 1`",
              false);
      rows.forEachRemaining(row -> refuse(row, second));
    }
    markup.finish();
    blame(null);
    // Once the refused rows are gone, the document may well be right.
    if (ownerless != null && !shipment.isRefused()) {
      throw new Refusal(
          file
              + " would not be valid, through no fault of a row: "
              + ownerless.path()
              + ": "
              + ownerless.message());
    }
    return written;
  }

  private Iterator<Entry> rows(Node node, @Nullable Entry owner) {
    List<?> key = List.of();
    if (owner != null && elements.get(node.structure).link() >= 0) {
      int field = owner.structure().fieldNames().indexOf(owner.structure().keyNames().get(0));
      key = owner.values().subList(field, field + 1);
    }
    return requireNonNull(tables.get(node.structure)).under(key);
  }

  private void element(Node node, @Nullable Entry row) throws XMLStreamException, SAXException {
    markup.enter(node, row == null ? List.of() : row.values());
    content(node, row);
  }

  private void content(Node node, @Nullable Entry row) throws XMLStreamException, SAXException {
    for (Node child : node.children) {
      if (child.structure < 0) {
        element(child, row);
      } else {
        blame(row);
        list(child, row);
      }
    }
    markup.leave();
    blame(row);
  }

  /**
   * If the first row is out of place, its owner lacks something before it. If a later one is, there
   * are too many, which a validator says only once.
   */
  private void list(Node node, @Nullable Entry owner) throws XMLStreamException, SAXException {
    Markup.Complaint excess = null;
    Iterator<Entry> rows = rows(node, owner);
    for (boolean first = true; rows.hasNext(); first = false) {
      Entry row = rows.next();
      markup.enter(node, row.values());
      for (Markup.Complaint complaint : markup.takeComplaints()) {
        if (complaint.ofOrder() && !first) {
          excess = complaint;
        } else {
          refuse(complaint.ofOrder() ? owner : row, complaint);
        }
      }
      if (excess != null) {
        refuse(row, excess);
      }
      content(node, row);
      if (written++ % ROWS_PER_REPORT == 0) {
        shipment.progress("Writing " + file, (double) row.root() / shipment.size());
      }
    }
  }

  private void blame(@Nullable Entry row) {
    markup.takeComplaints().forEach(complaint -> refuse(row, complaint));
  }

  private void refuse(@Nullable Entry row, Markup.Complaint complaint) {
    if (row != null) {
      Failure reason =
          new Failure(Fault.TARGET_REFUSED, judge, complaint.path() + ": " + complaint.message());
      shipment.refuse(row.root(), row.structure(), row.number(), reason);
    } else if (ownerless == null) {
      ownerless = complaint;
    }
  }
}
