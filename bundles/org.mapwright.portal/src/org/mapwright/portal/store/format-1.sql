-- Times are milliseconds since 1970 in UTC.
CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE person (
  name TEXT PRIMARY KEY COLLATE NOCASE,
  role TEXT NOT NULL,
  sees_data INTEGER NOT NULL,
  active INTEGER NOT NULL DEFAULT 1,
  language TEXT NOT NULL DEFAULT '',
  password TEXT);

-- Sessions, one-time links and API tokens, of which only the hashes are kept.
CREATE TABLE pass (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  person TEXT COLLATE NOCASE REFERENCES person,
  label TEXT NOT NULL,
  role TEXT NOT NULL,
  sees_data INTEGER NOT NULL,
  expires INTEGER NOT NULL);

CREATE TABLE audit (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  who TEXT NOT NULL,
  action TEXT NOT NULL,
  subject TEXT NOT NULL,
  detail TEXT NOT NULL,
  confidential INTEGER NOT NULL);
CREATE INDEX audit_subject ON audit (subject, id);
CREATE TRIGGER audit_stays BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log only grows'); END;
CREATE TRIGGER audit_lasts BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log only grows'); END;

CREATE TABLE triage (
  job TEXT NOT NULL,
  code TEXT NOT NULL,
  state TEXT NOT NULL,
  since INTEGER NOT NULL,
  owner TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (job, code));

CREATE TABLE note (
  id INTEGER PRIMARY KEY,
  job TEXT NOT NULL,
  code TEXT NOT NULL,
  at INTEGER NOT NULL,
  who TEXT NOT NULL,
  comment INTEGER NOT NULL,
  text TEXT NOT NULL);
CREATE INDEX note_group ON note (job, code);

-- A translation's rows as they were when a workbook was downloaded, to tell what its reader changed.
CREATE TABLE handed_out (version TEXT PRIMARY KEY, value_set TEXT NOT NULL, rows TEXT NOT NULL);

CREATE TABLE feedback_file (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  run TEXT NOT NULL,
  name TEXT NOT NULL,
  at INTEGER NOT NULL,
  who TEXT NOT NULL,
  rows INTEGER NOT NULL,
  unmatched INTEGER NOT NULL);

CREATE TABLE feedback (
  file INTEGER NOT NULL REFERENCES feedback_file ON DELETE CASCADE,
  line INTEGER NOT NULL,
  code TEXT NOT NULL,
  object TEXT NOT NULL,
  key TEXT NOT NULL,
  message TEXT NOT NULL);
CREATE INDEX feedback_of_file ON feedback (file);

CREATE TABLE sign_off (
  id INTEGER PRIMARY KEY,
  run TEXT NOT NULL,
  at INTEGER NOT NULL,
  who TEXT NOT NULL,
  capacity TEXT NOT NULL,
  approves INTEGER NOT NULL,
  remark TEXT NOT NULL);
