# shellcheck shell=bash disable=SC2034
# Shared by the scripts beside it. The lab is a Debian 13 system in a folder, because Debian 12's
# Wine is too old for Qt. Its /lab holds Windows's Python, Wine's drive C and a copy of the source.
set -euo pipefail
CHECKOUT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
CACHE=${LRVIZ_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lrviz-windows}
DEBIAN=$CACHE/debian
LAB=$DEBIAN/lab

fail() {
  echo "make windows: $*" >&2
  exit 2
}

# Runs a command in the lab. Its mounts, display and processes are private, and all end with it.
in_lab() {
  # shellcheck disable=SC2016
  unshare --mount --net --ipc --pid --fork --kill-child bash -ec '
    mount -t proc proc "$0/proc"
    mount -t tmpfs tmpfs "$0/tmp"
    mount --rbind /dev "$0/dev"
    mount --rbind /sys "$0/sys"
    exec chroot "$0" env -i HOME=/root PATH=/usr/lib/wine:/usr/sbin:/usr/bin "$@"' "$DEBIAN" "$@"
}

# Runs a Windows command in the copy of the source. LOCALE and SCALE choose the kind of Windows.
on_windows() {
  in_lab LC_ALL="${LOCALE:-en_US}.UTF-8" SCALE="${SCALE:-100}" \
    /lab/source/scripts/windows/desktop "$@" </dev/null
}

windows_python() {
  on_windows /lab/python/python.exe "$@"
}
