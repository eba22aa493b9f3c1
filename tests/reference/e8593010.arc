background(black)
then paint {
  regions | each(recolour(area { 1: green, 2: red, 3: blue })) | union;
}
