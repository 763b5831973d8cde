import shutil
import subprocess
import sys

from bundle import BUILD, DIST, FROZEN, RECIPES, BundleError, icons, linux, macos, windows

_SYSTEMS = {"linux": linux.package, "darwin": macos.package, "win32": windows.package}


def main() -> None:
    shutil.rmtree(BUILD, ignore_errors=True)
    BUILD.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    icons.write_all()
    print("Freezing the program", flush=True)
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    command += [f"--workpath={BUILD / 'work'}", f"--distpath={FROZEN}"]
    subprocess.run([*command, RECIPES / "dicetrip.spec"], check=True, cwd=RECIPES)
    print("Packing it", flush=True)
    for package in _SYSTEMS[sys.platform]():
        print(f"{package.stat().st_size / 1e6:6.1f} MB  {package}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (BundleError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
