@echo off
rem Starts Weir from an unpacked archive. WEIR_JAVA_OPTS adds JVM options.
setlocal
for %%I in ("%~dp0..") do set "ROOT=%%~fI"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow ^
  "-Dweir.plugins=%ROOT%\plugins" "-Dweir.root=%ROOT%" "-Dweir.ide=%ROOT%\ide" ^
  %WEIR_JAVA_OPTS% -jar "%ROOT%\weir.jar" %*
exit /b %ERRORLEVEL%
