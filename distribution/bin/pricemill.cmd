@echo off
rem Runs Pricemill from its unpacked archive, on Windows.
setlocal
for %%F in ("%~dp0..") do set "jars=%%~fF"

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" where /q java.exe && set "java=java.exe" || (
  >&2 echo pricemill: cannot find Java. Install Java 17 or later, or set JAVA_HOME.
  exit /b 1
)
if not defined PRICEMILL_COMMAND set "PRICEMILL_COMMAND=pricemill"

rem The command is the first word that is neither an option nor an option's value.
:next_word
set "word=%~1"
shift
if not defined word goto launch
if "%word%"=="--config" shift
if "%word%"=="--data" shift
if "%word:~0,1%"=="-" goto next_word

:launch
set "tuning=brief"
if "%word%"=="run" set "tuning=run"
if "%word%"=="match" set "tuning=match"
if "%word%"=="rematch" set "tuning=match"

"%java%" "@%jars%\launcher\common.options" "@%jars%\launcher\%tuning%.options" %PRICEMILL_JAVA_OPTS% ^
  -cp "%jars%\pricemill.jar;%jars%\lib\*" io.pricemill.standalone.Pricemill %*
exit /b %errorlevel%
