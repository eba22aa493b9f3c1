# arc-evolve program, format 1
background(black)
then under(panels) {
  objects(plain) | each(recolour(colour { blue: magenta, red: orange, green: azure, yellow: maroon })) | union
}
