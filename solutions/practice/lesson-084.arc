background(black)
then paint {
  prolong | reveal(scene) | ray(straight) where reflect_in(scene | prolong);
}
