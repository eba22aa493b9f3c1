background(black)
then paint {
  panels | each(solid | recolour(layer | colour { blue: magenta, red: orange, green: azure, yellow: maroon })) | union;
}
