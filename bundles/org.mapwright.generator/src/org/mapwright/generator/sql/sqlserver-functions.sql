-- What trim removes.
CREATE FUNCTION {fn:spaces}() RETURNS NVARCHAR(5) AS
BEGIN
  RETURN N' ' + NCHAR(9) + NCHAR(10) + NCHAR(13) + NCHAR(160);
END
GO

-- The length in UTF-16 units. LEN alone leaves out trailing spaces.
CREATE FUNCTION {fn:units}(@text NVARCHAR(MAX)) RETURNS BIGINT AS
BEGIN
  RETURN LEN(@text {bin} + N'.') - 1;
END
GO

-- Whether the text has only characters below U+D800, which take one unit each.
CREATE FUNCTION {fn:isSimple}(@text NVARCHAR(MAX)) RETURNS BIT AS
BEGIN
  RETURN CASE WHEN PATINDEX(N'%[^' + NCHAR(2) + N'-' + NCHAR(55295) + N']%', @text {bin}) = 0 THEN 1 ELSE 0 END;
END
GO

-- How many units the character at a position takes.
CREATE FUNCTION {fn:width}(@text NVARCHAR(MAX), @at BIGINT) RETURNS INT AS
BEGIN
  RETURN CASE WHEN UNICODE(SUBSTRING(@text {bin}, CAST(@at AS INT), 1)) BETWEEN 55296 AND 56319 THEN 2 ELSE 1 END;
END
GO

-- The length in characters.
CREATE FUNCTION {fn:length}(@text NVARCHAR(MAX)) RETURNS BIGINT AS
BEGIN
  DECLARE @units BIGINT = {fn:units}(@text), @at BIGINT = 1, @length BIGINT = 0;
  IF @text IS NULL OR {fn:isSimple}(@text) = 1 RETURN @units;
  WHILE @at <= @units
  BEGIN
    SET @at += {fn:width}(@text, @at);
    SET @length += 1;
  END
  RETURN @length;
END
GO

-- So many characters from a start, which counts from 1.
CREATE FUNCTION {fn:substring}(@text NVARCHAR(MAX), @start BIGINT, @length BIGINT) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL OR @start IS NULL OR @length IS NULL RETURN NULL;
  IF {fn:isSimple}(SUBSTRING(@text {bin}, 1, CAST(@start + @length AS INT))) = 1
    RETURN SUBSTRING(@text {bin}, CAST(@start AS INT), CAST(@length AS INT));
  DECLARE @units BIGINT = {fn:units}(@text), @from BIGINT = 1, @to BIGINT = 1, @passed BIGINT = 1;
  WHILE @to <= @units AND @passed < @start + @length
  BEGIN
    SET @to += {fn:width}(@text, @to);
    SET @passed += 1;
    IF @passed <= @start SET @from = @to;
  END
  RETURN SUBSTRING(@text {bin}, CAST(@from AS INT), CAST(@to - @from AS INT));
END
GO

-- The last characters.
CREATE FUNCTION {fn:right}(@text NVARCHAR(MAX), @length BIGINT) RETURNS NVARCHAR(MAX) AS
BEGIN
  DECLARE @dropped BIGINT = {fn:length}(@text) - @length;
  RETURN CASE WHEN @dropped <= 0 THEN @text ELSE {fn:substring}(@text, @dropped + 1, @length) END;
END
GO

-- The place of a part, in characters from 1; 0 if it is absent. The empty text is at the start.
CREATE FUNCTION {fn:indexOf}(@text NVARCHAR(MAX), @part NVARCHAR(MAX)) RETURNS BIGINT AS
BEGIN
  IF @text IS NULL OR @part IS NULL RETURN NULL;
  IF DATALENGTH(@part) = 0 RETURN 1;
  DECLARE @at INT = CHARINDEX(@part {bin}, @text {bin});
  RETURN CASE WHEN @at = 0 THEN 0 ELSE {fn:length}(SUBSTRING(@text {bin}, 1, @at - 1)) + 1 END;
END
GO

-- The text so many times; empty for none or fewer.
CREATE FUNCTION {fn:repeat}(@text NVARCHAR(MAX), @times BIGINT) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL OR @times IS NULL RETURN NULL;
  RETURN CASE WHEN @times > 0 THEN REPLICATE(@text, CAST(@times AS INT)) ELSE N'' END;
END
GO

-- The text without any of these characters at its start.
CREATE FUNCTION {fn:stripLeft}(@text NVARCHAR(MAX), @characters NVARCHAR(MAX)) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL OR @characters IS NULL RETURN NULL;
  DECLARE @units INT = {fn:units}(@text), @at INT = 1;
  WHILE @at <= @units
      AND CHARINDEX(SUBSTRING(@text {bin}, @at, {fn:width}(@text, @at)), @characters {bin}) > 0
    SET @at += {fn:width}(@text, @at);
  RETURN SUBSTRING(@text {bin}, @at, @units);
END
GO

-- The text without any of these characters at its end.
CREATE FUNCTION {fn:stripRight}(@text NVARCHAR(MAX), @characters NVARCHAR(MAX)) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL OR @characters IS NULL RETURN NULL;
  DECLARE @end INT = {fn:units}(@text), @width INT;
  WHILE @end > 0
  BEGIN
    SET @width = CASE WHEN @end > 1 THEN {fn:width}(@text, @end - 1) ELSE 1 END;
    IF CHARINDEX(SUBSTRING(@text {bin}, @end - @width + 1, @width), @characters {bin}) = 0 BREAK;
    SET @end -= @width;
  END
  RETURN SUBSTRING(@text {bin}, 1, @end);
END
GO

-- Puts each of these characters' counterpart in its place, and drops one that has none.
CREATE FUNCTION {fn:translate}(@text NVARCHAR(MAX), @characters NVARCHAR(MAX), @replacements NVARCHAR(MAX))
RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL OR @characters IS NULL OR @replacements IS NULL RETURN NULL;
  DECLARE @units INT = {fn:units}(@text), @at INT = 1, @index BIGINT;
  DECLARE @character NVARCHAR(2), @result NVARCHAR(MAX) = N'';
  WHILE @at <= @units
  BEGIN
    SET @character = SUBSTRING(@text {bin}, @at, {fn:width}(@text, @at));
    SET @index = {fn:indexOf}(@characters, @character);
    SET @result += CASE WHEN @index = 0 THEN @character ELSE {fn:substring}(@replacements, @index, 1) END;
    SET @at += {fn:width}(@text, @at);
  END
  RETURN @result;
END
GO

-- Only the digits 0 to 9.
CREATE FUNCTION {fn:digitsOf}(@text NVARCHAR(MAX)) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL RETURN NULL;
  DECLARE @units INT = {fn:units}(@text), @at INT = 1, @result NVARCHAR(MAX) = N'';
  WHILE @at <= @units
  BEGIN
    IF UNICODE(SUBSTRING(@text {bin}, @at, 1)) BETWEEN 48 AND 57
      SET @result += SUBSTRING(@text {bin}, @at, 1);
    SET @at += 1;
  END
  RETURN @result;
END
GO

-- One of the pieces between separators, from 1; null if there are fewer.
CREATE FUNCTION {fn:splitPart}(@text NVARCHAR(MAX), @separator NVARCHAR(MAX), @index BIGINT)
RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL OR @separator IS NULL OR @index IS NULL RETURN NULL;
  DECLARE @start INT = 1, @end INT = CHARINDEX(@separator {bin}, @text {bin});
  WHILE @index > 1
  BEGIN
    IF @end = 0 RETURN NULL;
    SET @start = @end + {fn:units}(@separator);
    SET @end = CHARINDEX(@separator {bin}, @text {bin}, @start);
    SET @index -= 1;
  END
  IF @end = 0 SET @end = {fn:units}(@text) + 1;
  RETURN SUBSTRING(@text {bin}, @start, @end - @start);
END
GO

-- Upper case by Unicode's table, whatever the collation.
CREATE FUNCTION {fn:upper}(@text NVARCHAR(MAX)) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF PATINDEX(N'%[^ -~]%', @text {bin}) = 0 RETURN UPPER(@text {bin});
  RETURN {fn:translate}(REPLACE(@text {bin}, NCHAR(223), N'SS'),
    {lowerLetters},
    {theirUpper});
END
GO

-- Lower case by Unicode's table, whatever the collation.
CREATE FUNCTION {fn:lower}(@text NVARCHAR(MAX)) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF PATINDEX(N'%[^ -~]%', @text {bin}) = 0 RETURN LOWER(@text {bin});
  RETURN {fn:translate}(REPLACE(@text {bin}, NCHAR(304), N'i' + NCHAR(775)),
    {upperLetters},
    {theirLower});
END
GO

-- A text that sorts by code points. Its ending makes trailing spaces count, and a U+FFFF before each
-- character of two units sorts those last. Where a text has such marks itself, they are escaped.
CREATE FUNCTION {fn:sortKey}(@text NVARCHAR(MAX)) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @text IS NULL OR {fn:isSimple}(@text) = 1 RETURN @text + NCHAR(1) + NCHAR(1);
  DECLARE @units INT = {fn:units}(@text), @at INT = 1, @key NVARCHAR(MAX) = N'', @unit NVARCHAR(2);
  WHILE @at <= @units
  BEGIN
    SET @unit = SUBSTRING(@text {bin}, @at, 1);
    SET @key += CASE
      WHEN UNICODE(@unit) = 1 THEN NCHAR(1) + NCHAR(2)
      WHEN UNICODE(@unit) = 65534 THEN NCHAR(65534) + NCHAR(2)
      WHEN UNICODE(@unit) = 65535 THEN NCHAR(65534) + NCHAR(3)
      WHEN UNICODE(@unit) BETWEEN 55296 AND 56319 THEN NCHAR(65535) + @unit
      ELSE @unit END;
    SET @at += 1;
  END
  RETURN @key + NCHAR(1) + NCHAR(1);
END
GO

-- The text that a sort key was made of.
CREATE FUNCTION {fn:fromSortKey}(@key NVARCHAR(MAX)) RETURNS NVARCHAR(MAX) AS
BEGIN
  IF @key IS NULL RETURN NULL;
  SET @key = SUBSTRING(@key {bin}, 1, CAST({fn:units}(@key) AS INT) - 2);
  SET @key = REPLACE(@key {bin}, NCHAR(65535), N'');
  SET @key = REPLACE(@key {bin}, NCHAR(65534) + NCHAR(3), NCHAR(65535));
  SET @key = REPLACE(@key {bin}, NCHAR(65534) + NCHAR(2), NCHAR(65534));
  RETURN REPLACE(@key {bin}, NCHAR(1) + NCHAR(2), NCHAR(1));
END
GO
