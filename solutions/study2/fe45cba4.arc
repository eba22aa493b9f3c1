# arc-evolve program, format 1
background(orange)
then paint {
  orange where part(left);
  part(left) | nestle(scene);
}
