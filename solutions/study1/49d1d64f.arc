# arc-evolve program, format 1
background(grey)
then pad | grow(straight)
then paint {
  black where not scene;
}
