@echo off
rem Double-click to play from this checkout.
setlocal
set "python=py -3"
%python% --version >nul 2>&1 || set "python=python"
%python% --version >nul 2>&1 || (
    echo Dicetrip needs Python 3.11 or later: install it from the Microsoft Store, then try again.
    pause
    exit /b 1
)
%python% "%~dp0..\run.py" %* || (
    pause
    exit /b 1
)
