background(black)
then objects(mixed) | each(within {
  show(scene | colour { blue: scene | pivot(anticlockwise, scene | keep(grey)), red: scene | pivot(clockwise, scene | keep(grey)) })
}) | union
