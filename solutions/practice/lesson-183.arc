# arc-evolve program, format 1
background(black)
then objects(mixed) | each(within {
  show(scene | colour { blue: scene | pivot(anticlockwise, keep(grey)), red: scene | pivot(clockwise, keep(grey)) })
}) | union
