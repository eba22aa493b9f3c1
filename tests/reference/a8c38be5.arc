background(black)
then recolour(grey) | rectangles | each(reveal(scene)) | compass(marked)
