background(black)
then paint {
  regions | each(recolour(index { 1: black, 2: red, 3: black, 4: yellow, 5: magenta, 6: green, 7: black, 8: blue, 9: black })) | union;
}
