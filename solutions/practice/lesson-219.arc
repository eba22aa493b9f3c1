# arc-evolve program, format 1
background(orange)
then within {
  paint {
    connect(straight) | substitute(scene, exact);
  }
} | window(scene | main | crop | solid)
