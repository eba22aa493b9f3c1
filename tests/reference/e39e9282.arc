background(colour)
then keep(magenta) | add(scene | every_way {
  keep(maroon) | inside(scene | keep(grey) | ring(up)) | grow(down) | add(scene | keep(maroon) | inside(scene | keep(magenta) | ring(up)) | shift(down, 2))
})
