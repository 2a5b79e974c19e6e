package org.mapwright.connectors.jdbc;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/** What a connection is opened with unless its URL says otherwise: above all, encryption. */
final class DriverDefaults {
  /**
   * A property of one driver.
   *
   * @param unless the properties that, in the URL, take its place
   */
  private record Default(String scheme, String property, String value, String unless) {
    Default(String scheme, String property, String value) {
      this(scheme, property, value, property);
    }

    boolean appliesTo(String url) {
      return Drivers.scheme(url).equals(scheme)
          && !Pattern.compile("(?i)[?&;:]\\s*(" + unless + ")\\s*=").matcher(url).find();
    }
  }

  private static final List<Default> ALL =
      List.of(
          new Default("postgresql", "sslmode", "verify-full"),
          new Default(
              "postgresql",
              "sslfactory",
              "org.postgresql.ssl.DefaultJavaSSLFactory",
              "sslmode|sslfactory|sslrootcert|sslcert|sslkey"),
          new Default("postgresql", "loginTimeout", "30"),
          new Default("postgresql", "tcpKeepAlive", "true"),
          new Default("postgresql", "ApplicationName", "Mapwright"),
          new Default("sqlserver", "encrypt", "true"),
          new Default("sqlserver", "applicationName", "Mapwright"),
          // A silent reconnection would leave the snapshot or the transaction behind.
          new Default("sqlserver", "connectRetryCount", "0"),
          new Default("duckdb", "jdbc_stream_results", "true"),
          new Default("mysql", "sslMode", "VERIFY_IDENTITY", "sslMode|useSSL"),
          new Default("mysql", "useCursorFetch", "true"),
          new Default("mariadb", "sslMode", "verify-full", "sslMode|useSSL"),
          new Default("oracle", "oracle.net.encryption_client", "REQUIRED"),
          new Default("db2", "sslConnection", "true"));

  private static final Map<String, String> ADVICE =
      Map.of(
          "postgresql",
          "add sslrootcert=FILE to the URL to trust the server's certificate, sslmode=require to"
              + " encrypt without checking it, or sslmode=disable to do without encryption",
          "sqlserver",
          "add trustStore=FILE to the URL to trust the server's certificate,"
              + " trustServerCertificate=true to encrypt without checking it, or encrypt=false to do"
              + " without encryption");

  private DriverDefaults() {}

  static Properties of(String url) {
    Properties properties = new Properties();
    ALL.stream()
        .filter(each -> each.appliesTo(url))
        .forEach(each -> properties.setProperty(each.property, each.value));
    return properties;
  }

  /** A line that says what to do if the failure to connect is one of encryption; else nothing. */
  static String advice(String url, String failure) {
    String advice = ADVICE.get(Drivers.scheme(url));
    return advice != null && Pattern.compile("SSL|TLS|certificate|encrypt").matcher(failure).find()
        ? "\nconnections are encrypted, and the server is verified; " + advice
        : "";
  }
}
