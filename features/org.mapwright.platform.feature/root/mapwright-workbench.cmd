@echo off
rem Starts the workbench: mapwright-workbench [PROJECT] [-data WORKSPACE]. MAPWRIGHT_OPTS adds options for Java.
setlocal
set "java=javaw"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\javaw"
for %%f in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "launcher=%%f"
:again
"%java%" -Xms256m -Xmx3g -Xss16m -XX:+UseParallelGC %MAPWRIGHT_OPTS% -Dosgi.instance.area=@noDefault -jar "%launcher%" %*
rem These two are Eclipse's "start me again".
if %errorlevel%==23 goto again
if %errorlevel%==24 goto again
