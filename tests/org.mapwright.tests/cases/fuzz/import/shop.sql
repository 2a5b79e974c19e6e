-- Several dialects in one script.
CREATE TYPE mood AS ENUM ('sad', 'it''s ok');
CREATE DOMAIN money2 AS NUMERIC(15, 2) CHECK (VALUE > 0);
CREATE TABLE IF NOT EXISTS "shop"."customer" (
  id BIGINT GENERATED ALWAYS AS IDENTITY (START WITH 1) PRIMARY KEY,
  [full name] NVARCHAR(MAX) COLLATE Latin1_General_CI_AS NOT NULL,
  `state` ENUM('a', 'b') DEFAULT 'a' COMMENT 'The state',
  feeling mood, credit money2, tags TEXT[],
  code VARCHAR2(10 CHAR) UNIQUE CHECK (code IN ('x', 'y')),
  born TIMESTAMP(6) WITH TIME ZONE, rate NUMBER(*, 2), big NUMBER(10, -2), ratio FLOAT(53),
  total AS (rate * 2) PERSISTED /* computed */
) ENGINE=InnoDB;
GO
CREATE TABLE orders (no INT(11) UNSIGNED NOT NULL, customer BIGINT REFERENCES customer ON DELETE CASCADE, amount DECIMAL(9,2),
  CONSTRAINT pk PRIMARY KEY CLUSTERED (no ASC), KEY by_customer (customer), CHECK (amount = ANY (ARRAY[1, 2])));
CREATE TABLE later (LIKE orders);
ALTER TABLE ONLY orders ADD CONSTRAINT fk FOREIGN KEY (customer) REFERENCES shop.customer (id), ADD COLUMN note CHAR(3);
ALTER TABLE orders ALTER COLUMN amount SET NOT NULL;
ALTER TABLE orders RENAME COLUMN note TO remark;
ALTER TABLE later DROP COLUMN amount;
CREATE UNIQUE INDEX one ON orders (customer, remark);
COMMENT ON COLUMN orders.amount IS 'In euros';
EXEC sp_addextendedproperty N'MS_Description', N'Orders', N'SCHEMA', N'dbo', N'TABLE', N'orders';
CREATE FUNCTION f() RETURNS int AS $body$ SELECT 1; $body$ LANGUAGE sql;
DROP TABLE later;
