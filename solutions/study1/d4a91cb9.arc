# arc-evolve program, format 1
background(black)
then under(blocks) {
  paint {
    yellow where keep(red) | elbow(scene | keep(azure), horizontal);
  }
}
