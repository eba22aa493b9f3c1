background(colour)
then solid | dot | recolour(red) | stretch(scene | keep(colour) | area, scene | keep(rarest) | area) | paint {
  yellow where self | corners | furthest(down) | add(beam(diagonal, clear));
} | resize(16, 16, down_left)
