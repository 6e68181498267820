# Every figure here is a house default.
simbolo-sagrado: { icon: holy-symbol }
gazuas: { icon: lockpicks }
grimorio: { icon: secret-book }
lanterna: { icon: old-lantern }
