# arc-evolve program, format 1
background(orange)
then paint {
  motley | dock(scene | keep(black) | corners) | solid where keep(black) | boxes;
}
