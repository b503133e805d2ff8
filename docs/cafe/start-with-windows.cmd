@echo off
rem Starts the kiosk whenever this user signs in. Task Manager's Startup page switches it off.
reg add "HKCU\Software\Microsoft\Windows\CurrentVersion\Run" /v "Topple Table" /d "\"%~dp0cafe.cmd\"" /f
pause
