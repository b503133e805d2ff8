@echo off
rem Starts the kiosk with the kiosk.toml beside this file, and waits if there is a message to read.
start "" /wait "%~dp0topple-table.exe" kiosk --config "%~dp0kiosk.toml" %*
if errorlevel 1 pause
