"""Each system's number for the keys of a US keyboard's main rows."""

_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
# Scan code set 1.
WINDOWS = {key: first + at for first, row in _ROWS.items() for at, key in enumerate(row)}
# Linux numbers these keys the same way, and X11 adds 8.
X11 = {key: code + 8 for key, code in WINDOWS.items()}
# kVK_ANSI_A and the rest, in HIToolbox's Events.h. A space is some other key.
MAC = {
    key: code
    for code, key in enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `")
    if key != " "
}
