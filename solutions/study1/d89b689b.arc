# arc-evolve program, format 1
background(black)
then every_way {
  objects(plain) | filter(reach(up_left), largest) | each(centre_on(scene | keep(azure))) | union
}
