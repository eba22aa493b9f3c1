background(black) then keep(grey) | add(rest | objects(mixed) | each(shift(down, keep(blue) | area)) | union)
