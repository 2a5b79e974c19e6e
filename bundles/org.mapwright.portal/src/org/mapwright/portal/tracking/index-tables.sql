CREATE TABLE event (
  id INTEGER PRIMARY KEY, code, severity, impact, object, key, child, message, map, source, line, vals, missed, needs);

-- A rejected root, and a rejected root that it needs.
CREATE TABLE need (object, key, on_object, on_key);
