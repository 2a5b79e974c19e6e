CREATE TABLE event (
  id INTEGER PRIMARY KEY, code, severity, impact, object, key, child, message, map, source, line, vals, missed, needs);

-- A rejected root, and a root that it needs, which is rejected or has lost the child that is named.
CREATE TABLE need (object, key, on_object, on_key, on_child);
-- The annexes of events.csv.
CREATE TABLE lookup (missed, count INTEGER);
CREATE TABLE withheld (structure, row, object, key, child);
