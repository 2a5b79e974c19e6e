@echo off
rem Starts the command line. MAPWRIGHT_OPTS adds options for Java. The build takes lib\options from bin\mapwright.
setlocal DisableDelayedExpansion
for %%f in ("%~dp0..\lib") do set "lib=%%~ff"
for %%f in (java.exe) do set "java=%%~$PATH:f"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if exist "%java%" goto found
echo error: Mapwright needs Java 17 or later; put it on the PATH, or set JAVA_HOME>&2
exit /b 2
:found
set "options=other"
if exist "%lib%\options\%~1.txt" set "options=%~1"

rem The heap is a share of --memory, so Java must know that before it starts. Mapwright reports a bad size.
set "size=2g"
:next
if "%~1"=="" goto sized
if "%~1"=="--memory" if not "%~2"=="" set "size=%~2"
shift
goto next
:sized
if /i "%size:~-1%"=="b" set "size=%size:~0,-1%"
set "memory=2g"
set "digits=%size:~0,-1%"
set number=0
set /a "number=digits" 2>nul
if not "%number%"=="%digits%" set number=0
if /i "%size:~-1%"=="g" if %number% geq 1 set "memory=%size%"
if /i "%size:~-1%"=="m" if %number% geq 256 set "memory=%size%"
if /i "%size:~-1%"=="m" if %number% geq 256 if %number% lss 500 set "options=%options%-small"

rem A class data archive halves the start. It fits only one jar and one Java, so each user makes it once.
for %%f in ("%lib%\mapwright.jar") do set "key=%%~zf-%%~tf"
for %%f in ("%java%") do set "key=%key%-%%~zf-%%~tf"
set "key=%key::=%"
set "key=%key:/=-%"
set "classes=%LOCALAPPDATA%\mapwright\start\%key: =%"
if exist "%classes%" goto start
mkdir "%classes%" 2>nul
if not exist "%classes%" goto start
echo Preparing Mapwright to start quickly. This is done once, and takes some seconds.>&2
rem Java 17 shares no class of a jar whose path has a space, so the jar runs from a copy.
xcopy /e /i /q /y "%lib%" "%classes%" >nul
if errorlevel 1 goto start
xcopy /e /i /q /y "%lib%\starter" "%classes%\work" >nul
"%java%" "-XX:ArchiveClassesAtExit=%classes%\work\new.jsa" "-Dmapwright.cache=%classes%\work\.cache" -XX:+UseParallelGC -XX:TieredStopAtLevel=1 -jar "%classes%\mapwright.jar" run --chain "%classes%\work" >nul 2>&1
if %errorlevel%==0 move "%classes%\work\new.jsa" "%classes%\mapwright.jsa" >nul 2>&1
rmdir /s /q "%classes%\work"

:start
set shared=
set "jar=%lib%\mapwright.jar"
if exist "%classes%\mapwright.jsa" set "jar=%classes%\mapwright.jar"
if exist "%classes%\mapwright.jsa" set shared="-XX:SharedArchiveFile=%classes%\mapwright.jsa"
"%java%" "@%lib%\options\%options%.txt" %shared% "-XX:MaxRAM=%memory%" "-Dmapwright.home=%lib%\.." %MAPWRIGHT_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
