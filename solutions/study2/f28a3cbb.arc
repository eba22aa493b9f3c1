# arc-evolve program, format 1
background(magenta)
then blocks(2, 2) | grow(straight)
then paint {
  magenta where not earlier | connect(all) and not earlier;
}
