#!/bin/bash
# Proves the .deb's dependencies: installs it in a new, minimal Debian root and plays there.
#
#     sudo packaging/linux/check-minimal-debian.sh dist/dicetrip_*.deb [MIRROR]
#
# Needs debootstrap, Xvfb and xdotool. The root is of this machine's own Debian release.
set -euo pipefail

deb=$(readlink -f "$1")
# shellcheck source=/dev/null
release=$(. /etc/os-release && echo "$VERSION_CODENAME")
root=$(mktemp -d)
started=()
finish() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf --one-file-system "$root"
}
trap finish EXIT

# The mount lives in a namespace of its own, and goes when the command ends.
enter=(unshare --mount --mount-proc="$root/proc" env -i PATH=/usr/sbin:/usr/bin HOME=/root
    LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive DICETRIP_HOME=/root/home)
inside() { "${enter[@]}" chroot "$root" "$@"; }
refuses_with() {
    local said
    said=$(inside "$1" 2>&1) || true
    echo "$said"
    [[ $said == *"$2"* ]]
}
eventually() {
    for _ in $(seq 300); do "$@" 2>/dev/null && return; sleep 0.2; done
    echo "Gave up waiting for: $*" >&2
    return 1
}

chmod 755 "$root"
debootstrap --variant=minbase "$release" "$root" ${2:+"$2"} >/dev/null
cp "$deb" "$root/dicetrip.deb"
cat >"$root/game.dicetrip" <<'RECORD'
{"format": "dicetrip", "version": 1, "game": "rolling-america", "players": [{"name": "Ada"}],
 "events": [{"type": "roll", "dice": [{"color": "blue", "value": 3}, {"color": "red", "value": 5}]}]}
RECORD

echo "== Unpacked without its dependencies, it says what is missing"
inside dpkg-deb --extract /dicetrip.deb /bare
inside /bare/usr/bin/dicetrip verify /game.dicetrip
refuses_with /bare/usr/bin/dicetrip "needs the system library"

echo "== Installed with its dependencies, and nothing that they recommend"
inside apt-get update -qq
inside apt-get install -y -qq --no-install-recommends /dicetrip.deb >/dev/null
test ! -e "$root/usr/bin/python3"
refuses_with dicetrip "no display"
inside dicetrip hint /game.dicetrip
inside dicetrip print /game.dicetrip -o /sheet.pdf
test "$(head -c 5 "$root/sheet.pdf")" = "%PDF-"

echo "== On a display, a move is made and saved"
Xvfb -displayfd 3 -screen 0 1366x768x24 -noreset 3>"$root/display" &
started+=($!)
eventually test -s "$root/display"
DISPLAY=":$(cat "$root/display")"
export DISPLAY
"${enter[@]}" DISPLAY="$DISPLAY" chroot "$root" dicetrip /game.dicetrip &
started+=($!)
window=$(eventually xdotool search --onlyvisible --name Dicetrip | head -n 1)
xdotool windowfocus --sync "$window" sleep 2 key m t Return
eventually grep -rq '"MT"' "$root/root/home/games"

echo "== Removed, it leaves nothing but the saved games"
inside apt-get purge -y -qq dicetrip >/dev/null
test -z "$(find "$root/usr" -iname '*dicetrip*')"
echo "The package works in a minimal Debian $release."
