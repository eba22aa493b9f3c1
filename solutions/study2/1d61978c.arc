# arc-evolve program, format 1
background(orange)
then paint {
  azure where objects(plain) | filter(area | modulo(2), median) | union;
  red where scene;
}
