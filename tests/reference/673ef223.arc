background(black)
then paint {
  yellow where keep(azure);
  keep(azure) | link(horizontal, scene | keep(red));
  keep(azure) | hit(horizontal, rest) | carry(scene | keep(red) | objects(plain) | nth(1), scene | keep(red) | objects(plain) | top) | beam(horizontal, scene);
}
