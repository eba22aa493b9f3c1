# arc-evolve program, format 1
background(black)
then paint {
  ring(all) | split_colours | each(recolour(colour { red: blue, green: magenta, azure: yellow })) | union;
}
