# arc-evolve program, format 1
background(black)
then objects(mixed) | each(shift(bearing(scene) | opposite, keep(grey) | area)) | union
