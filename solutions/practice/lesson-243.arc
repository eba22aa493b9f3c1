# arc-evolve program, format 1
background(yellow)
then within {
  paint {
    holes | substitute(scene, turned);
  }
} | window(scene | main | crop | solid)
