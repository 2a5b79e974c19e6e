package org.mapwright.tests.commands;

import java.io.StringReader;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/** A document that is asked by XPath. */
public record Xml(String text) {
  public String at(String path) throws XPathExpressionException {
    return XPathFactory.newDefaultInstance()
        .newXPath()
        .evaluate(path, new InputSource(new StringReader(text)));
  }
}
