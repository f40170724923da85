@echo off
rem Double-click this on Windows. It sets the game up the first time, then starts it.
setlocal
title Shut the Box
if not exist "%~dp0scripts\install.py" goto still_zipped

rem "python" may be old, or only a link to the Store. tomllib came with Python 3.11.
set "python=py -3"
call %python% -c "import tomllib" >nul 2>nul
if "%errorlevel%"=="0" goto start
set "python=python"
call %python% -c "import tomllib" >nul 2>nul
if "%errorlevel%"=="0" goto start

echo Shut the Box needs Python 3.11 or later, which is free.
echo Get it from https://www.python.org/downloads/ or, failing that, the Microsoft Store.
echo When it is installed, double-click this file again.
goto wait

:still_zipped
echo This folder is still zipped. Right-click the zip file and choose "Extract All".
echo Then double-click this file in the new folder.
goto wait

:start
call %python% "%~dp0scripts\install.py" play
if not "%errorlevel%"=="0" goto wait
set "PYTHONPATH=%~dp0."
"%~dp0.venv\Scripts\python.exe" -m shutbox_site --or-next %*
if "%errorlevel%"=="0" exit /b 0

:wait
echo.
pause
exit /b 1
