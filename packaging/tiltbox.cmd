@echo off
rem The tiltbox command for Windows, with Java 25 from JAVA_HOME or the PATH. With no arguments it opens the cabinet.
setlocal
set "HERE=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "DEFAULT="
if "%~1"=="" set "DEFAULT=run"
set "LIVE="
if "%DEFAULT%%~1"=="run" set LIVE="@%HERE%live.options"
if "%~1"=="bench" set LIVE="@%HERE%live.options"
"%JAVA%" "@%HERE%jvm.options" %LIVE% "-Dorg.lwjgl.librarypath=%HERE%native" "-Dorg.sqlite.lib.path=%HERE%native" ^
  "-DjSerialComm.library.path=%HERE%native" "-Dlogback.configurationFile=%HERE%logback.xml" ^
  %TILTBOX_JAVA_OPTIONS% -cp "%HERE%lib\*" tiltbox.cli.Main %DEFAULT% %*
exit /b %ERRORLEVEL%
