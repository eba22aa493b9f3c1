background(colour)
then paint {
  orange where keep(yellow) | objects(strict) | having(inside(scene | keep(maroon) | ray(toward(scene | keep(grey)))) | area, above, 0) | union;
}
