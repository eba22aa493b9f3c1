# arc-evolve program, format 1
background(orange)
then keep(yellow) | add(scene | panels | nest)
then paint {
  orange where keep(rarest);
  keep(rarest) | centre_on(scene | ring(right)) where not earlier | motley | squeeze;
  part(right) | nestle(scene) where keep(magenta) | ring(straight);
}
