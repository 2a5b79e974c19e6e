CREATE INDEX event_code ON event (code);
CREATE INDEX event_key ON event (key COLLATE NOCASE);
-- A broken reference names a row, and its root needs the root that would have delivered that row.
CREATE INDEX withheld_row ON withheld (structure, row);
CREATE TEMP TABLE broken AS
SELECT e.id, e.object, e.key, w.object AS on_object, w.key AS on_key, w.child AS on_child FROM event e JOIN withheld w
ON w.structure = json_extract(e.vals, '$[2]') AND w.row = json_extract(e.vals, '$[1]')
WHERE e.code = 'BROKEN_REFERENCE' AND e.vals != '';
INSERT INTO need SELECT DISTINCT object, key, on_object, on_key, on_child FROM broken;
UPDATE event SET needs = b.on_object || json_array(b.on_key) FROM broken b WHERE b.id = event.id;
CREATE INDEX need_on ON need (on_key, on_object);

-- For each code, the roots that wait for one that it rejects, through any number of relationships.
CREATE TABLE dependent AS
WITH RECURSIVE waiting (code, object, key) AS (
  SELECT e.code, n.object, n.key FROM need n CROSS JOIN event e INDEXED BY event_key
  ON e.key = n.on_key COLLATE NOCASE AND e.key = n.on_key AND e.object = n.on_object
    AND (e.severity = 'rejects root' OR e.severity = 'rejects child' AND instr(e.child || ' / ', n.on_child || ' / ') = 1)
  UNION
  SELECT w.code, n.object, n.key FROM waiting w JOIN need n ON n.on_key = w.key AND n.on_object = w.object)
SELECT * FROM waiting w WHERE NOT EXISTS (
  SELECT 1 FROM event e INDEXED BY event_key
  WHERE e.key = w.key COLLATE NOCASE AND e.key = w.key AND e.object = w.object AND e.code = w.code AND e.severity = 'rejects root');
CREATE INDEX dependent_code ON dependent (code);

-- Rows without a key, which could not be read or matched, each count as an object.
CREATE TABLE summary AS
SELECT code,
  CASE max(weight) WHEN 4 THEN 'stops run' WHEN 3 THEN 'rejects root' WHEN 2 THEN 'rejects child' WHEN 1 THEN 'warning' ELSE 'info' END AS severity,
  min(impact) AS impact, sum(events) AS events, count(*) AS objects,
  sum(CASE WHEN weight > 2 THEN 1 ELSE children END) AS rejected,
  (SELECT count(*) FROM dependent d WHERE d.code = each.code) AS dependents,
  sum(follow_on) AS follow_on
FROM (
  SELECT code, min(impact) AS impact, count(*) AS events, sum(needs != '') AS follow_on,
    max(CASE severity WHEN 'stops run' THEN 4 WHEN 'rejects root' THEN 3 WHEN 'rejects child' THEN 2 WHEN 'warning' THEN 1 ELSE 0 END) AS weight,
    count(DISTINCT CASE severity WHEN 'rejects child' THEN child || ':' || line END) AS children
  FROM event NOT INDEXED GROUP BY code, object, CASE key WHEN '' THEN id ELSE key END) AS each
GROUP BY code;

CREATE TABLE frequent AS
SELECT code, event, count FROM (
  SELECT *, row_number() OVER (PARTITION BY code ORDER BY count DESC, event) AS rank
  FROM (SELECT code, min(id) AS event, count(*) AS count FROM event NOT INDEXED GROUP BY code, message HAVING count(*) > 1))
WHERE rank <= 8;

-- A run that broke off has only its events to tell, and a lookup with a default has none.
CREATE TABLE miss AS
SELECT substr(missed, 1, instr(missed, '[') - 1) AS value_set, missed, max(count) AS events, min(code) AS code
FROM (
  SELECT missed, count(*) AS count, min(code) AS code FROM event WHERE missed != '' GROUP BY missed
  UNION ALL SELECT missed, sum(count), NULL FROM lookup GROUP BY missed)
GROUP BY missed;
CREATE INDEX miss_set ON miss (value_set, events DESC, missed);

CREATE TABLE miss_summary AS
SELECT value_set, code, count(*) AS "values" FROM miss GROUP BY value_set, code;
