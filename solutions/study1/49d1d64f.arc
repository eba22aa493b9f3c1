# arc-evolve program, format 1
background(grey)
then pad
then paint {
  ray(straight);
  black where not scene;
}
