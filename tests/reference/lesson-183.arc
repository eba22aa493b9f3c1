background(black) then objects(mixed) | each(colour { blue: pivot(anticlockwise, keep(grey)), red: pivot(clockwise, keep(grey)) }) | union
